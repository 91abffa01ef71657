import { Shape } from './shape.js';

type PointList = readonly (readonly [x: number, y: number])[];
type Ends = {
    x1: number;
    y1: number;
    x2: number;
    y2: number;
};
type Part<Dim extends 2 | 3> = Readonly<{
    shape: Shape<Dim>;
    x: number;
    y: number;
    scale: number;
    flipX: boolean;
    flipY: boolean;
} & (Dim extends 2 ? {
    angle: number;
} : {
    z: number;
    rotation: readonly number[];
    flipZ: boolean;
})>;
type FlatArguments = {
    kind: 'circle';
    radius: number;
} | {
    kind: 'box';
    width: number;
    height: number;
} | ({
    kind: 'capsule';
    radius: number;
} & Ends) | ({
    kind: 'segment';
} & Ends) | {
    kind: 'polygon';
    points: PointList;
} | {
    kind: 'polyline';
    points: PointList;
    closed: boolean;
    radius: number;
} | {
    kind: 'ellipse';
    radiusX: number;
    radiusY: number;
} | {
    kind: 'compound';
    parts: readonly Part<2>[];
};
type SolidArguments = {
    kind: 'sphere';
    radius: number;
} | {
    kind: 'cuboid';
    width: number;
    height: number;
    depth: number;
} | {
    kind: 'compound';
    parts: readonly Part<3>[];
};
type Arguments<Dim extends 2 | 3> = Readonly<Dim extends 2 ? FlatArguments : SolidArguments>;

export type { Arguments, Ends, FlatArguments, Part, PointList, SolidArguments };
