// The signed distance between two parts. The separating axis test (SAT) finds the edge of either
// core with the widest gap to the other. That gap is the answer if the other core lies over the
// edge; otherwise the nearest points are corners close by. The radii are subtracted last.
#include "collide/2d/distance.h"

// An edge, and the gap from its line to the other core.
typedef struct face {
  uint32_t edge;
  double gap;
} face;

// Tests the edges of `own` against `other`, which is moved and turned into own's frame.
typedef struct face_search {
  const sb_part *own;
  sb_part other;
  double limit;
  face best;
} face_search;

// Returns the way from the edge's first vertex to the other core's deepest vertex.
static sb_vec try_edge(face_search *search, uint32_t edge) {
  const sb_part *own = search->own;
  const sb_part *other = &search->other;
  sb_vec deepest = sb_part_vertex(other, sb_part_support(other, sb_negate(own->normals[edge])));
  sb_vec way = sb_along(sb_add(other->position, deepest), own->vertices[edge], -own->scale);
  double gap = sb_dot(way, own->normals[edge]);
  if (gap > search->best.gap) search->best = (face){edge, gap};
  return way;
}

// No gap along a normal exceeds the projection on it of any way from one core to the other. This is
// the largest such projection for the normals from `first` to `last`.
static double gap_bound(sb_vec way, sb_vec first, sb_vec last) {
  if (sb_cross(first, last) <= 0 || (sb_cross(first, way) > 0 && sb_cross(way, last) > 0)) {
    return sb_length(way);
  }
  return sb_max(sb_dot(way, first), sb_dot(way, last));
}

// Branch and bound over the edges between two that have been tried, the more promising half first.
static void search_between(face_search *search, uint32_t low, sb_vec low_way, uint32_t high,
                           sb_vec high_way) {
  if (high - low < 2 || search->best.gap > search->limit) return;
  sb_vec first = search->own->normals[low];
  sb_vec last = search->own->normals[high];
  double bound = sb_min(gap_bound(low_way, first, last), gap_bound(high_way, first, last));
  if (bound <= search->best.gap && sb_cross(first, last) > 0) return;
  uint32_t middle = (low + high) / 2;
  sb_vec way = try_edge(search, middle);
  bool low_first = sb_dot(low_way, first) > sb_dot(high_way, last);
  if (low_first) search_between(search, low, low_way, middle, way);
  search_between(search, middle, way, high, high_way);
  if (!low_first) search_between(search, low, low_way, middle, way);
}

SB_NOINLINE static face search_faces(const sb_part *own, const sb_part *other, sb_vec offset,
                                     sb_rotation turn, double limit) {
  face_search search = {own, *other, limit, {0, -SB_INFINITY}};
  search.other.position = offset;
  search.other.rotation = turn;
  sb_vec first_way = try_edge(&search, 0);
  sb_vec last_way = try_edge(&search, own->count - 1);
  search_between(&search, 0, first_way, own->count - 1, last_way);
  return search.best;
}

// Two vectors side by side, one in each SIMD lane.
typedef struct lanes {
  v128_t x, y;
} lanes;

SB_INLINE lanes splat_lanes(sb_vec v) {
  return (lanes){wasm_f64x2_splat(v.x), wasm_f64x2_splat(v.y)};
}

SB_INLINE lanes load_lanes(const sb_vec *vectors, uint32_t first, uint32_t second) {
  v128_t one = wasm_v128_load(vectors + first);
  v128_t other = wasm_v128_load(vectors + second);
  return (lanes){wasm_i64x2_shuffle(one, other, 0, 2), wasm_i64x2_shuffle(one, other, 1, 3)};
}

SB_INLINE v128_t dot_lanes(lanes a, lanes b) {
  return wasm_f64x2_add(wasm_f64x2_mul(a.x, b.x), wasm_f64x2_mul(a.y, b.y));
}

// Finds the edge of `own` with the widest gap to `other`. It stops at any that is past the limit.
static face best_face(const sb_part *own, const sb_part *other, double limit) {
  if (own->count == 1) return (face){0, -SB_INFINITY};
  sb_vec offset = sb_unrotate(own->rotation, sb_sub(other->position, own->position));
  sb_vec axis = sb_unrotate(own->rotation, sb_xy(other->rotation.cos, other->rotation.sin));
  sb_rotation turn = {axis.x, axis.y};
  if (own->count > SB_SCAN_LIMIT || other->count > SB_SCAN_LIMIT) {
    return search_faces(own, other, offset, turn, limit);
  }
  lanes from = splat_lanes(offset);
  v128_t cos = wasm_f64x2_splat(turn.cos * other->scale);
  v128_t sin = wasm_f64x2_splat(turn.sin * other->scale);
  v128_t scale = wasm_f64x2_splat(own->scale);
  v128_t widest = wasm_f64x2_splat(-SB_INFINITY);
  v128_t widest_at = wasm_i32x4_splat(0);
  // Two edges at a time, a lane each. An odd count has its last edge in both.
  for (uint32_t edge = 0; edge < own->count; edge += 2) {
    uint32_t second = sb_min_u32(edge + 1, own->count - 1);
    lanes normal = load_lanes(own->normals, edge, second);
    lanes start = load_lanes(own->vertices, edge, second);
    lanes turned = {dot_lanes(normal, (lanes){cos, sin}),
                    dot_lanes(normal, (lanes){wasm_f64x2_neg(sin), cos})};
    v128_t least = dot_lanes(turned, splat_lanes(other->vertices[0]));
    for (uint32_t i = 1; i < other->count; i++) {
      least = wasm_f64x2_pmin(least, dot_lanes(turned, splat_lanes(other->vertices[i])));
    }
    lanes way = {wasm_f64x2_sub(from.x, wasm_f64x2_mul(start.x, scale)),
                 wasm_f64x2_sub(from.y, wasm_f64x2_mul(start.y, scale))};
    v128_t gap = wasm_f64x2_add(dot_lanes(way, normal), least);
    widest_at =
        wasm_v128_bitselect(wasm_i32x4_splat((int32_t)edge), widest_at, wasm_f64x2_gt(gap, widest));
    widest = wasm_f64x2_pmax(widest, gap);
    if (wasm_v128_any_true(wasm_f64x2_gt(gap, wasm_f64x2_splat(limit)))) break;
  }
  face even = {(uint32_t)wasm_i32x4_extract_lane(widest_at, 0), wasm_f64x2_extract_lane(widest, 0)};
  face odd = {(uint32_t)wasm_i32x4_extract_lane(widest_at, 2) + 1,
              wasm_f64x2_extract_lane(widest, 1)};
  bool is_odd = (odd.gap > even.gap) | ((odd.gap == even.gap) & (odd.edge < even.edge));
  return (face){is_odd ? odd.edge : even.edge, sb_max(even.gap, odd.gap)};
}

// An edge of a core, relative to b's position. That of a point has no length.
typedef struct line {
  sb_vec from, to, normal;
  double length;
} line;

SB_INLINE line line_of(const sb_part *part, uint32_t edge, sb_vec origin) {
  sb_vec offset = sb_sub(part->position, origin);
  sb_vec from = sb_add(offset, sb_part_vertex(part, edge));
  sb_vec to = sb_add(offset, sb_part_vertex(part, sb_next(edge, part->count)));
  sb_vec normal = sb_rotate(part->rotation, part->normals[edge]);
  return (line){from, to, normal, sb_cross(normal, sb_sub(to, from))};
}

// Finds the point of `base` beneath the lowest point of `over`, or the middle of their overlap
// where they are parallel. Returns the height there, or infinity if no point is over the base.
static double lowest_over(const line *base, const line *over, double tolerance, sb_vec *foot) {
  // The ends of `over`, each as its distance along the base and its height above it.
  sb_vec ends[2];
  SB_UNROLL for (int end = 0; end < 2; end++) {
    sb_vec way = sb_sub(end ? over->to : over->from, base->from);
    ends[end] = sb_xy(sb_cross(base->normal, way), sb_dot(base->normal, way));
  }
  sb_vec low = ends[ends[1].y < ends[0].y];
  sb_vec high = ends[ends[1].y >= ends[0].y];
  double along = sb_clamp(low.x, 0, base->length);
  double height = low.y;
  if (sb_max(low.x, high.x) < -tolerance || sb_min(low.x, high.x) > base->length + tolerance) {
    height = SB_INFINITY;
  } else if (high.y - low.y <= tolerance) {
    along = (along + sb_clamp(high.x, 0, base->length)) / 2;
  } else if (__builtin_fabs(along - low.x) > tolerance) {
    height += (high.y - low.y) * sb_min((along - low.x) / (high.x - low.x), 1);
  }
  *foot = sb_along(base->from, sb_left(base->normal), along);
  return height;
}

typedef struct closest_pair {
  /// Those of a come first.
  uint32_t edges[2];
  sb_vec points[2];
  double squared_distance;
} closest_pair;

// Keeps the closest points of two edges that do not cross, if they beat `best`.
static bool try_edges(const sb_part *const parts[2], const uint32_t edges[2], closest_pair *best) {
  sb_vec origin = parts[1]->position;
  line lines[] = {line_of(parts[0], edges[0], origin), line_of(parts[1], edges[1], origin)};
  double before = best->squared_distance;
  for (int end = 0; end < 4; end++) {
    int side = end & 1;
    const line *onto = &lines[!side];
    sb_vec point = end & 2 ? lines[side].to : lines[side].from;
    double along = sb_cross(onto->normal, sb_sub(point, onto->from));
    sb_vec foot = along >= onto->length
                      ? onto->to
                      : sb_along(onto->from, sb_left(onto->normal), sb_max(along, 0));
    double squared = sb_dot(sb_sub(point, foot), sb_sub(point, foot));
    if (squared >= best->squared_distance) continue;
    *best =
        (closest_pair){{edges[0], edges[1]}, {side ? foot : point, side ? point : foot}, squared};
  }
  return best->squared_distance < before;
}

// The edge beyond the end that a closest point is nearer to. That at the other end may be closer
// too, but only as the far side of a thin core is, and from there no step leads on.
static uint32_t edge_beyond(const sb_part *part, uint32_t edge, sb_vec origin, sb_vec point) {
  line own = line_of(part, edge, origin);
  bool is_forward = 2 * sb_cross(own.normal, sb_sub(point, own.from)) > own.length;
  return is_forward ? sb_next(edge, part->count) : sb_previous(edge, part->count);
}

// Rounding can pick the wrong one of two edges that are almost in line, so this walks on from the
// pair that it is given for as long as that brings the cores closer.
SB_NOINLINE static closest_pair walk_closer(const sb_part *const parts[2],
                                            const uint32_t start[2]) {
  closest_pair best = {.squared_distance = SB_INFINITY};
  for (bool moved = try_edges(parts, start, &best); moved;) {
    moved = false;
    for (int side = 0; side < 2; side++) {
      if (parts[side]->count < 3) continue;
      uint32_t edges[] = {best.edges[0], best.edges[1]};
      edges[side] = edge_beyond(parts[side], edges[side], parts[1]->position, best.points[side]);
      moved |= try_edges(parts, edges, &best);
    }
  }
  return best;
}

// Separates the cores along the line between their nearest points. Where those are too close to
// give a direction, the normal stays as it was.
static void separate_points(sb_vec on_a, sb_vec on_b, double tolerance, sb_separation *cores) {
  sb_vec way = sb_sub(on_a, on_b);
  cores->on_b = on_b;
  cores->gap = sb_length(way);
  if (cores->gap <= tolerance) return;
  cores->normal = sb_xy(way.x / cores->gap, way.y / cores->gap);
  cores->is_edge_of_b = false;
}

static bool separate_cores(const sb_part *a, const sb_part *b, double limit, sb_separation *cores) {
  double tolerance = a->slack + b->slack;
  if (a->count == 1 && b->count == 1) {
    sb_vec on_a = sb_add(sb_sub(a->position, b->position), sb_part_vertex(a, 0));
    *cores = (sb_separation){.normal = SB_FALLBACK_NORMAL};
    separate_points(on_a, sb_part_vertex(b, 0), SB_LEAST_SLACK, cores);
    return true;
  }
  face of_b = best_face(b, a, limit);
  if (of_b.gap > limit) return false;
  face of_a = best_face(a, b, limit);
  if (of_a.gap > limit) return false;

  const sb_part *parts[] = {a, b};
  bool side = of_a.gap <= of_b.gap + tolerance * SB_NEGLIGIBLE_SHARE;
  face best = side ? of_b : of_a;
  line base = line_of(parts[side], best.edge, b->position);
  uint32_t opposing = sb_facing_edge(parts[!side], sb_negate(base.normal));
  line over = line_of(parts[!side], opposing, b->position);
  sb_vec foot;
  double height = lowest_over(&base, &over, tolerance, &foot);
  *cores = (sb_separation){.normal = side ? base.normal : sb_negate(base.normal),
                           .on_b = side ? foot : sb_along(foot, base.normal, best.gap),
                           .gap = best.gap,
                           .is_edge_of_b = side};
  if (height <= best.gap + tolerance) return true;
  // The nearest points are corners. Cores that overlap get here only if one has edges in line, and
  // are then moved until they touch, so that the nearest points are where they do.
  bool overlap = best.gap < -tolerance;
  sb_part moved = *a;
  if (overlap) moved.position = sb_along(a->position, cores->normal, -best.gap);
  parts[0] = &moved;
  uint32_t edges[] = {side ? opposing : best.edge, side ? best.edge : opposing};
  closest_pair pair = walk_closer(parts, edges);
  cores->on_b = pair.points[1];
  if (!overlap) separate_points(pair.points[0], pair.points[1], tolerance, cores);
  return true;
}

bool sb_separate_parts(const sb_part *a, const sb_part *b, double limit,
                       sb_separation *separation) {
  double radii = a->radius + b->radius;
  if (!separate_cores(a, b, limit + radii, separation)) return false;
  separation->gap -= radii;
  separation->on_b = sb_along(separation->on_b, separation->normal, b->radius);
  return separation->gap <= limit;
}

bool sb_measure_parts(const sb_part *a, const sb_part *b, double limit, sb_approach *approach) {
  sb_separation now;
  if (!sb_separate_parts(a, b, limit, &now)) return false;
  sb_vec point = now.gap > 0 ? sb_add(b->position, now.on_b) : sb_meeting_point(a, b, &now);
  *approach = (sb_approach){now.normal, point, now.gap};
  return true;
}

bool sb_parts_meet(const sb_part *a, const sb_part *b) {
  sb_separation separation;
  return sb_separate_parts(a, b, a->slack + b->slack, &separation);
}

bool sb_part_holds(const sb_part *part, sb_vec point, double distance) {
  // Most points that are asked about are well inside a polygon, which its edges alone can show.
  // Without the slack, rounding would let in points far beyond the tip of a sliver.
  bool inside = part->count > 2 && part->count <= SB_SCAN_LIMIT;
  sb_vec local = sb_unrotate(part->rotation, sb_sub(point, part->position));
  for (uint32_t i = inside ? part->count : 0; i-- > 0;) {
    inside &=
        sb_dot(part->normals[i], sb_along(local, part->vertices[i], -part->scale)) < -part->slack;
  }
  if (inside) return true;
  sb_part dot = sb_point_part(point);
  sb_separation separation;
  return sb_separate_parts(&dot, part, distance, &separation);
}

sb_vec sb_meeting_point(const sb_part *a, const sb_part *b, const sb_separation *separation) {
  double depth = -separation->gap;
  sb_vec on_b = sb_add(b->position, separation->on_b);
  sb_vec on_a = sb_along(on_b, separation->normal, -depth);
  if (depth <= a->slack + b->slack) return sb_between(on_a, on_b, 0.5);
  if (separation->is_edge_of_b && sb_part_holds(b, on_a, b->slack + sb_slack(on_a, 0))) return on_a;
  if (sb_part_holds(a, on_b, a->slack + sb_slack(on_b, 0))) return on_b;
  // They would touch if a moved either way along the normal. Blending the two points of touch by
  // how far each move is gives a point of b that is in a as it stands.
  sb_separation far_side = *separation;
  double back = sb_exit_distance(a, sb_negate(separation->normal), b, &far_side);
  return sb_between(on_b, sb_add(b->position, far_side.on_b), depth / (depth + back));
}

// The gap is a convex function of the distance moved, so Newton's method, coming back from where a
// is surely past b, never steps beyond the last touch.
double sb_exit_distance(const sb_part *a, sb_vec direction, const sb_part *b, sb_separation *last) {
  double near_enough = (a->slack + b->slack) * SB_NEGLIGIBLE_SHARE;
  double distance = sb_max(-sb_part_gap_along(a, b, direction), 0);
  // Steps taken about b's position are not rounded to the spacing of doubles far from the origin.
  sb_part moved = *a;
  sb_part target = *b;
  target.position = sb_xy(0, 0);
  for (int step = 0;; step++) {
    moved.position = sb_along(sb_sub(a->position, b->position), direction, distance);
    sb_separate_parts(&moved, &target, SB_INFINITY, last);
    double speed = sb_dot(direction, last->normal);
    if (last->gap <= near_enough || speed <= SB_SEAM_ANGLE || distance == 0 ||
        step == SB_MOST_NEWTON_STEPS)
      return distance;
    distance = sb_max(distance - last->gap / speed, 0);
  }
}
