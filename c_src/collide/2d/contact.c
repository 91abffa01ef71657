// Contacts between any two shapes.
#include "collide/2d/compound/contact.h"
#include "collide/balls.h"
#include "collide/collide.h"

static bool balls_contact(const sb_placed *a, const sb_placed *b, double margin,
                          sb_contact *contact) {
  return sb_ball_contact(a->position, sb_placed_radius(a), b->position, sb_placed_radius(b), margin,
                         contact);
}

static bool convex_contact(const sb_placed *a, const sb_placed *b, double margin,
                           sb_contact *contact) {
  sb_part part_a = sb_part_of(a);
  sb_part part_b = sb_part_of(b);
  double tolerance = part_a.slack + part_b.slack;
  sb_separation now;
  if (!sb_separate_parts(&part_a, &part_b, margin + tolerance, &now)) return false;
  double depth = sb_snap_depth(-now.gap, tolerance);
  if (!sb_within_margin(depth, margin, tolerance)) return false;
  *contact =
      (sb_contact){now.normal, sb_meeting_point(&part_a, &part_b, &now), depth, .tile = SB_NO_TILE};
  return true;
}

// Whether b should be pushed out of a, rather than a out of b. The choice is the same either way
// round, so that swapping two shapes only negates their normal.
static bool is_the_ground(const sb_placed *a, const sb_placed *b) {
  if (a->shape->form != b->shape->form) return a->shape->form > b->shape->form;
  double larger = sb_placed_reach(a) - sb_placed_reach(b);
  const double differences[] = {larger,
                                b->position.x - a->position.x,
                                b->position.y - a->position.y,
                                b->rotation.cos - a->rotation.cos,
                                b->rotation.sin - a->rotation.sin,
                                (double)a->shape->vertex_count - b->shape->vertex_count};
  for (size_t i = 0; i < sizeof differences / sizeof *differences; i++) {
    if (differences[i] != 0) return differences[i] > 0;
  }
  for (uint32_t i = 0; i < a->shape->vertex_count; i++) {
    sb_vec of_a = sb_shape_vertices(a->shape)[i];
    sb_vec of_b = sb_shape_vertices(b->shape)[i];
    if (sb_max_norm(sb_sub(of_a, of_b)) > 0) return sb_precedes(of_a, of_b);
  }
  return false;
}

static bool contact_either_way(const sb_placed *a, const sb_placed *b, double margin, bool clears,
                               sb_contact *contact) {
  bool is_swapped = is_the_ground(a, b);
  sb_source ground = {.placed = is_swapped ? a : b};
  if (!sb_compound_contact(is_swapped ? b : a, &ground, margin, clears, contact)) return false;
  if (is_swapped) sb_swap_contact(contact);
  return true;
}

static bool compound_contact(const sb_placed *a, const sb_placed *b, double margin,
                             sb_contact *contact) {
  return contact_either_way(a, b, margin, false, contact);
}

/// By the sb_form of a, and then that of b.
static bool (*const CONTACTS[SB_FORMS][SB_FORMS])(const sb_placed *, const sb_placed *, double,
                                                  sb_contact *) = {
    {balls_contact, convex_contact, convex_contact, compound_contact, compound_contact},
    {convex_contact, convex_contact, convex_contact, compound_contact, compound_contact},
    {convex_contact, convex_contact, convex_contact, compound_contact, compound_contact},
    {compound_contact, compound_contact, compound_contact, compound_contact, compound_contact},
    {compound_contact, compound_contact, compound_contact, compound_contact, compound_contact},
};

bool sb_find_contact(const sb_placed *a, const sb_placed *b, double margin, sb_contact *contact) {
  return CONTACTS[a->shape->form][b->shape->form](a, b, margin, contact);
}

bool sb_collide(const sb_placed *a, const sb_placed *b, sb_contact *contact) {
  return sb_has_compound(a, b) ? contact_either_way(a, b, 0, true, contact)
                               : sb_find_contact(a, b, 0, contact);
}

bool sb_overlaps(const sb_placed *a, const sb_placed *b) {
  if (sb_has_compound(a, b)) {
    bool is_swapped = is_the_ground(a, b);
    sb_source ground = {.placed = is_swapped ? a : b};
    return sb_meets_source(is_swapped ? b : a, &ground);
  }
  sb_part part_a = sb_part_of(a);
  sb_part part_b = sb_part_of(b);
  return sb_parts_meet(&part_a, &part_b);
}

/// A contact may be on an exposed surface that is shallower than two parts are in each other, and
/// far shallower for a thin part. So to satisfy a negative margin at once, both the overlap and
/// the part's width must be this many times what it demands.
#define PLAINLY_DEEP 16

typedef struct depth_search {
  double depth, width;
  bool is_near;
} depth_search;

static bool is_shallow(void *context, const sb_part *a, const sb_part *b) {
  depth_search *search = context;
  sb_separation now;
  search->is_near = true;
  return !sb_separate_parts(a, b, 0, &now) || -now.gap <= search->depth ||
         (search->width > 0 && sb_part_width(a) < search->width);
}

sb_verdict sb_quick_contact(const sb_placed *a, const sb_placed *b, double margin) {
  bool is_swapped = is_the_ground(a, b);
  sb_source ground = {.placed = is_swapped ? a : b};
  double demand = PLAINLY_DEEP * sb_max(-margin, 0);
  depth_search search = {demand + 2 * (sb_placed_slack(a) + sb_placed_slack(b)), demand, false};
  sb_region reach = {.distance = sb_max(margin, 0)};
  if (!sb_visit_pairs(is_swapped ? b : a, &ground, &reach, is_shallow, &search))
    return SB_IN_CONTACT;
  return search.is_near ? SB_TOO_CLOSE_TO_CALL : SB_APART;
}
