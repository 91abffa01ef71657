// The seam rule makes no difference between the parts of one shape and those of several.
#include "collide/solids.h"

#include "collide/2d/compound/contact.h"
#include "collide/2d/compound/seam.h"
#include "collide/2d/time_of_impact.h"

bool sb_seamless_contact(const sb_solids *solids, double slack, const sb_placed *placed,
                         sb_contact *contact) {
  sb_solid_source all = sb_source_of(solids);
  all.source.slack = slack;
  return sb_compound_contact(placed, &all.source, 0, false, contact);
}

static bool is_off_corners(void *context, const sb_part *part) {
  const sb_spot *spot = context;
  return !sb_is_at_corner(part, spot->point, spot->tolerance);
}

void sb_mend_hit(const sb_solids *solids, const sb_placed *mover, sb_vec motion,
                 const sb_placed *target, sb_hit *hit) {
  sb_solid_source all = sb_source_of(solids);
  sb_spot spot = {&all.source, hit->point, sb_placed_slack(mover) + sb_placed_slack(target)};
  sb_region around = {.bounds = sb_ball_bounds(hit->point, 0)};
  if (sb_visit_parts(target, &around, is_off_corners, &spot) ||
      sb_is_true_normal(&spot, hit->normal))
    return;
  // Of a concave mover, only the corner that touches matters.
  sb_part part = sb_is_compound(mover->shape) ? sb_point_part(hit->point) : sb_part_of(mover);
  sb_surface surface = sb_find_surface(&spot, &part, sb_unit(motion));
  spot.source = &(sb_source){.placed = target};
  if (surface.is_found && sb_closes_on(motion, surface.normal, spot.tolerance) &&
      sb_is_true_normal(&spot, surface.normal))
    hit->normal = surface.normal;
}
