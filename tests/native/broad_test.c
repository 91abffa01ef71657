// Full blocks under the sanitizers: every algorithm must stay inside the memory that it asks for,
// even when a margin makes it copy the rows first.
#include "check.h"
#include "scenes.h"

// Just past a power of two, where trees waste the most.
#define COUNT 32769U

static void check_scene(sb_broad *broad, const float *boxes, uint32_t count_a) {
  uint64_t digests[SB_INTERVAL_TREE + 1] = {0};
  for (sb_algorithm algorithm = SB_AUTO; algorithm <= SB_INTERVAL_TREE; algorithm++) {
    if (algorithm == SB_BRUTE) continue;
    sb_broad_options options = {.margin = 0.5,
                                .algorithm = algorithm,
                                .sink = add_to_digest,
                                .context = &digests[algorithm]};
    CHECK((count_a ? sb_broad_find_pairs_between(broad, boxes, count_a, COUNT - count_a, &options)
                   : sb_broad_find_pairs(broad, boxes, COUNT, &options)) == SB_OK);
    CHECK(digests[algorithm] == digests[SB_AUTO] && digests[algorithm] != 0);
  }
}

static void check_refusals(sb_broad *broad, const float *boxes) {
  uint64_t digest = 0;
  sb_broad_options options = {.max_pairs = 1, .context = &digest};
  CHECK(sb_broad_find_pairs(broad, boxes, COUNT, &options) == SB_INVALID_ARGUMENT);
  options.sink = add_to_digest;
  CHECK(sb_broad_find_pairs(broad, boxes, COUNT + 1, &options) == SB_CAPACITY);
  CHECK(sb_broad_find_pairs_between(broad, boxes, UINT32_MAX, 2, &options) == SB_CAPACITY);
  CHECK(sb_broad_find_pairs(broad, boxes, COUNT, &options) == SB_TOO_MANY_PAIRS);
  options.margin = -1;
  CHECK(sb_broad_find_pairs(broad, boxes, COUNT, &options) == SB_INVALID_ARGUMENT);
}

// A limit that falls on the end of a batch must not end the search in silence.
static void check_every_limit(sb_broad *broad, int dim) {
  enum { ROWS = 60, PAIRS = (ROWS - 1) * (ROWS - 2) / 2 };
  float boxes[6 * ROWS] = {0};
  for (int k = 0; k < 2 * dim; k++) boxes[k] = 1;
  for (uint32_t limit = 1; limit <= PAIRS; limit++) {
    uint64_t digest = 0;
    sb_broad_options options = {.max_pairs = limit, .sink = add_to_digest, .context = &digest};
    sb_status status = sb_broad_find_pairs(broad, boxes, ROWS, &options);
    CHECK(limit < PAIRS ? status == SB_TOO_MANY_PAIRS : status == SB_OK && digest != 0);
  }
}

int main(void) {
  CHECK(sb_broad_bytes(4, 1) == 0 && sb_broad_bytes(2, SB_MAX_ROWS + 1) == 0);
  for (int dim = 2; dim <= 3; dim++) {
    float *boxes = malloc(sizeof(float) * 2 * dim * COUNT);
    void *block = malloc(sb_broad_bytes(dim, COUNT));
    CHECK(boxes && block);
    sb_broad *broad = sb_broad_init(block, dim, COUNT);
    for (scene_kind kind = EVEN; kind < SCENE_KINDS; kind++) {
      make_scene(kind, dim, COUNT, boxes);
      check_scene(broad, boxes, 0);
      check_scene(broad, boxes, kind % 2 ? COUNT / 2 : COUNT - 500);
    }
    check_refusals(broad, boxes);
    check_every_limit(broad, dim);
    free(block);
    free(boxes);
  }
}
