import { Body3D } from './3d/body.js';
import { Body2D } from './2d/body.js';
import { BaseBody } from './body.js';
import { Placed, Contact } from '../shapes/space-2d.js';
import { Placed as Placed$1, Contact as Contact$1 } from '../shapes/space-3d.js';

type LayerName<L> = keyof L & string;
type Given<T> = [T][T extends unknown ? 0 : never];
type Bytes = ReturnType<Uint8Array['slice']>;
type LayerPair<Name> = readonly [Name, Name] | (readonly Name[] & {
    readonly '0'?: never;
});
type BodyOf<Dim extends 2 | 3, L, K extends LayerName<L> = LayerName<L>> = K extends unknown ? Dim extends 2 ? Body2D<L[K], LayerName<L>> : Body3D<L[K], LayerName<L>> : never;
type PlacedIn<Dim extends 2 | 3> = Dim extends 2 ? Placed : Placed$1;
type ContactIn<Dim extends 2 | 3, A, B> = Dim extends 2 ? Contact<A, B> : Contact$1<A, B>;
type WorldOptions<L> = {
    /**
     * The pairs of layers that have contacts.
     * By default all do, and any name is a layer. A world has up to 32.
     */
    meet?: readonly LayerPair<LayerName<L>>[];
    /**
     * Names beyond those in `meet`, for queries only.
     */
    layers?: readonly LayerName<L>[];
    /**
     * The gap that still counts as a contact, whose `depth` is then
     * negative. A negative margin demands that much overlap, so `-1e-6` ignores touching.
     */
    margin?: number;
};
type BodyKind<K extends string> = {
    /**
     * `'default'` by default.
     */
    layer?: K;
    /**
     * It never meets another static body. It may still be moved.
     */
    isStatic?: boolean;
    /**
     * It has contacts and events, but never blocks, pushes or is pushed.
     */
    sensor?: boolean;
    /**
     * It is swept from where it was, so it passes through nothing.
     */
    fast?: boolean;
    /**
     * `false` hides it from every step, query and mover.
     */
    enabled?: boolean;
    /**
     * `separate` shares a push in inverse proportion; 1 by default.
     */
    mass?: number;
    /**
     * Bodies of the same group, other than 0, never meet or block each other.
     */
    group?: number;
};
type BodyOptions<Dim extends 2 | 3, L, K extends LayerName<L>> = PlacedIn<Dim> & BodyKind<K> & (Dim extends 2 ? {
    oneWay?: boolean | ArrayLike<number>;
} : unknown) & (undefined extends L[K] ? {
    data?: L[K];
} : {
    data: L[K];
});
type FlatFilter<K extends string> = {
    /**
     * Only bodies of these layers.
     */
    layer?: K | readonly K[];
    /**
     * Never this body, or these.
     */
    exclude?: BaseBody | readonly BaseBody[] | null;
    /**
     * `false` leaves out sensors.
     */
    sensors?: boolean;
    /**
     * `false` leaves out one-way bodies and tiles.
     */
    oneWay?: boolean;
    /**
     * `false` leaves out what only touches.
     */
    touching?: boolean;
};
type Filter<Dim extends 2 | 3, K extends string> = Omit<FlatFilter<K>, Dim extends 2 ? never : 'oneWay'>;
type NearestOptions<Dim extends 2 | 3, K extends string> = Filter<Dim, K> & {
    count?: number;
    maxDistance?: number;
};
type StepOptions = {
    /**
     * With more than 1, up to 1,024, the sweeps of fast bodies follow
     * their rotation too.
     */
    substeps?: number;
};
type WorldSeparateOptions<K extends string> = {
    /**
     * The layers to push; by default all.
     */
    layer?: K | readonly K[];
    /**
     * The most passes to make: 4 by default, and at most 1,024.
     */
    iterations?: number;
};

export type { BodyKind, BodyOf, BodyOptions, Bytes, ContactIn, Filter, FlatFilter, Given, LayerName, LayerPair, NearestOptions, PlacedIn, StepOptions, WorldOptions, WorldSeparateOptions };
