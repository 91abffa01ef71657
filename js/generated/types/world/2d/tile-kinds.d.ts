import { Shape } from '../../shapes/shape.js';
import { Points } from '../../shapes/shapes-2d.js';
import { Placed } from '../../shapes/space-2d.js';

type Piece = Points | Shape<2> | Placed;
type TileKind = 'solid' | 'one-way' | Piece | readonly Piece[];

export type { Piece, TileKind };
