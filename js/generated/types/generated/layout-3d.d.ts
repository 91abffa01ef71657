export declare const STAGE: {
    BYTES: number;
    def: number;
    id: number;
    placed: number;
    target: number;
    orientation: number;
    vector: number;
    motion: number;
    bounds: number;
    filter: number;
    recipe: number;
    refusal: number;
    hit: number;
    contact: number;
    contacts: number;
    event: number;
    world_def: number;
    view: number;
    save_def: number;
    layer_numbers: number;
    loaded: number;
    pointer: number;
    count: number;
    body_columns: number;
    ray_columns: number;
    gap: number;
    manifold: number;
    closest: number;
};
export declare const FLIP_Z = 128;
export declare const BODY_DEF: {
    shape: number;
    position: number;
    orientation: number;
    scale: number;
    layer: number;
    flags: number;
    mass: number;
    group: number;
    facing: number;
};
export declare const BODY_ID: {
    BYTES: number;
    index: number;
    generation: number;
};
export declare const BODY_STATE: {
    BYTES: number;
    shape: number;
    presence: number;
    layer: number;
    flags: number;
    orientation: number;
    scale: number;
    mass: number;
    group: number;
    facing: number;
};
export declare const BOUNDS: {
    min: number;
    max: number;
};
export declare const QUERY_FILTER: {
    layers: number;
    exclude: number;
    others_excluded: number;
    other_count: number;
    skips_sensors: number;
    skips_one_way: number;
    skips_touching: number;
};
export declare const BODY_COLUMNS: {
    count: number;
    indices: number;
    position: number;
    orientations: number;
};
export declare const RAY_COLUMNS: {
    count: number;
    rays: number;
    t: number;
    indices: number;
};
export declare const RECIPE: {
    kind: number;
    count: number;
    numbers: number;
};
export declare const REFUSAL: {
    argument: number;
    axis: number;
    expected: number;
};
export declare const CONTACT: {
    normal: number;
    point: number;
    depth: number;
    tile: number;
    part_a: number;
    part_b: number;
};
export declare const GAP: {
    distance: number;
    on_a: number;
    on_b: number;
};
export declare const MANIFOLD: {
    normal: number;
    count: number;
    points: number;
};
export declare const MANIFOLD_POINT: {
    BYTES: number;
    point: number;
    depth: number;
};
export declare const CLOSEST: {
    distance: number;
    surface: number;
};
export declare const HIT: {
    BYTES: number;
    normal: number;
    point: number;
    t: number;
    tile: number;
    started_inside: number;
    one_way: number;
    part: number;
    mover_part: number;
};
export declare const CONTACT_BATCH = 64;
export declare const BODY_CONTACT: {
    BYTES: number;
    a: number;
    b: number;
    t: number;
    contact: number;
    one_way: number;
};
export declare const EVENT: {
    type: number;
    layer_a: number;
    layer_b: number;
    pair: number;
};
export declare const RESULTS: {
    indices: number;
    hits: number;
};
export declare const WORLD_DEF: {
    meet: number;
    margin: number;
};
export declare const WORLD_VIEW: {
    def: number;
    capacity: number;
    bodies: number;
    generations: number;
    positions: number;
    changes: number;
    changed_blocks: number;
};
export declare const SAVE_DEF: {
    label: number;
    label_size: number;
    layer_numbers: number;
    saves_removed_shapes: number;
};
export declare const LOADED: {
    world: number;
    shapes: number;
    shape_count: number;
    label: number;
    label_size: number;
    fault: number;
};
