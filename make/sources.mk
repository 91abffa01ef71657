# What each module is made of. A folder named 2d or 3d serves only that dimension.
sources = $(sort $(shell find $(1:%=c_src/%) -name '*.c'))
for_2 = $(filter-out $(shell find c_src -path '*/3d/*'),$(call sources,$(1)))
for_3 = $(filter-out $(shell find c_src -path '*/2d/*'),$(call sources,$(1)))

CORE := $(filter-out c_src/broad/threads/%,$(call sources,base tree broad))
LIBRARY_2 := $(CORE) $(call for_2,shape collide world mover)
LIBRARY_3 := $(CORE) $(call for_3,shape collide world)

broad_SOURCES := $(CORE) c_src/wasm/kernel.c c_src/wasm/broad.c
world2d_SOURCES := $(LIBRARY_2)
world3d_SOURCES := $(LIBRARY_3)
world2d_FLAGS := -DSB_DIM=2 -DSB_ONLY_DIM=2
world3d_FLAGS := -DSB_DIM=3 -DSB_ONLY_DIM=3

broad_EXPORTS := sb_separation_bytes sb_separate_rounds
# The world modules have no code of their own: they export these functions of the public C API.
world3d_EXPORTS := malloc calloc free sb_place sb_check_motion sb_collide sb_cast \
  sb_distance sb_find_manifold sb_bounds_of $(addprefix sb_shape_,create destroy recipe bytes) \
  $(addprefix sb_body_,get set set_orientation set_enabled teleport) \
  $(addprefix sb_world_,create refusal get_view add remove body_count step next_bare_event \
    event_contact event_has_ended listen listen_all next_contacts separate query_point \
    query_bounds query_shape nearest closest raycast cast cast_body results set_positions \
    get_positions event_pairs raycast_many snapshot_bytes snapshot restore layers_in_use \
    to_bytes from_bytes)
world2d_EXPORTS := $(world3d_EXPORTS) sb_polygon_create sb_tilemap_set_flipped \
  sb_tilemap_set_rows $(addprefix sb_world_,trust_tilemaps before_tile_edit query_tiles move_and_slide)
export_flags = $(patsubst %,-Wl$(COMMA)--export=%,$($(1)_EXPORTS))
COMMA := ,

HEADERS := $(shell find c_src -name '*.h')

# No contraction: a fused multiply-add would round differently from one build to the next.
COMMON_FLAGS := -std=c11 -Ic_src -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Werror
