// Contacts between any two shapes.
#include "collide/2d/compound.h"
#include "collide/collide.h"
#include "shape/2d/tilemap/tilemap.h"

static bool circles_contact(const sb_placed *a, const sb_placed *b, double margin,
                            sb_contact *contact) {
  double radius_a = a->shape->radius * a->scale;
  double radius_b = b->shape->radius * b->scale;
  double tolerance = sb_slack(a->position, radius_a) + sb_slack(b->position, radius_b);
  sb_vec way = sb_sub(a->position, b->position);
  double distance = sb_length(way);
  double depth = sb_snap_depth(radius_a + radius_b - distance, tolerance);
  if (!sb_within_margin(depth, margin, tolerance)) return false;
  sb_vec normal =
      distance > SB_LEAST_SLACK ? sb_xy(way.x / distance, way.y / distance) : SB_FALLBACK_NORMAL;
  // The middle of what they share of the line through their centres.
  double middle =
      (sb_max(distance - radius_a, -radius_b) + sb_min(distance + radius_a, radius_b)) / 2;
  *contact = (sb_contact){normal, sb_along(b->position, normal, middle), depth, SB_NO_TILE};
  return true;
}

// Whether a's edges, not b's, should be the surfaces. The choice is the same either way round, so
// that swapping two shapes only negates their normal.
static bool is_the_ground(const sb_placed *a, const sb_placed *b) {
  if (a->shape->form != b->shape->form) return a->shape->form > b->shape->form;
  double larger = a->shape->reach * a->scale - b->shape->reach * b->scale;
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

static bool has_compound(const sb_placed *a, const sb_placed *b) {
  return sb_is_compound(a->shape) || sb_is_compound(b->shape);
}

static bool compound_contact(const sb_placed *a, const sb_placed *b, double margin, bool clears,
                             sb_contact *contact) {
  bool swapped = is_the_ground(a, b);
  const sb_placed *body = swapped ? b : a;
  const sb_placed *ground = swapped ? a : b;
  if (!sb_exposed_contact(body, ground, margin, contact)) return false;
  if (clears && contact->depth > 0) sb_clear_whole_shape(body, ground, contact);
  if (swapped) contact->normal = sb_negate(contact->normal);
  return true;
}

bool sb_find_contact(const sb_placed *a, const sb_placed *b, double margin, sb_contact *contact) {
  if (a->shape->form == SB_FORM_BALL && b->shape->form == SB_FORM_BALL) {
    return circles_contact(a, b, margin, contact);
  }
  if (has_compound(a, b)) return compound_contact(a, b, margin, false, contact);
  sb_part part_a = sb_part_of(a);
  sb_part part_b = sb_part_of(b);
  return sb_part_contact(&part_a, &part_b, margin, contact);
}

bool sb_find_solid_contact(const sb_placed *a, const sb_placed *b, sb_contact *contact) {
  sb_placed solid = *b;
  if (b->shape->form == SB_FORM_TILEMAP) solid.shape = sb_solid_tiles(b->shape);
  return sb_find_contact(a, &solid, 0, contact);
}

bool sb_collide(const sb_placed *a, const sb_placed *b, sb_contact *contact) {
  return has_compound(a, b) ? compound_contact(a, b, 0, true, contact)
                            : sb_find_contact(a, b, 0, contact);
}

static bool are_apart(void *context, const sb_part *a, const sb_part *b) {
  (void)context;
  return !sb_parts_meet(a, b);
}

bool sb_overlaps(const sb_placed *a, const sb_placed *b) {
  if (has_compound(a, b)) {
    bool swapped = is_the_ground(a, b);
    return !sb_visit_near_pairs(swapped ? b : a, swapped ? a : b, 0, are_apart, NULL);
  }
  sb_part part_a = sb_part_of(a);
  sb_part part_b = sb_part_of(b);
  return sb_parts_meet(&part_a, &part_b);
}
