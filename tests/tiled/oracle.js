// Whether Tiled draws a collision shape over a point. It uses no product code, and works the other way
// round: it takes the point back into each object and each tile's image, undoing one step at a time.

function unturn([x, y], { x: originX = 0, y: originY = 0, rotation = 0 }) {
  const [distance, bearing] = [
    Math.hypot(x - originX, y - originY),
    Math.atan2(y - originY, x - originX),
  ];
  const angle = bearing - (rotation * Math.PI) / 180;
  return [distance * Math.cos(angle), distance * Math.sin(angle)];
}

function inObject(point, object) {
  const [x, y] = unturn(point, object);
  const { width, height, polygon } = object;
  if (polygon) {
    const crossings = polygon.filter((a, at) => {
      const b = polygon.at(at - 1);
      return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
    });
    return crossings.length % 2 === 1;
  }
  if (object.ellipse) return Math.hypot((2 * x) / width - 1, (2 * y) / height - 1) <= 1;
  if (!object.capsule) return x >= 0 && x <= width && y >= 0 && y <= height;
  const radius = Math.min(width, height) / 2;
  const beyond = (at, size) => Math.max(radius - at, at - size + radius, 0);
  return Math.hypot(beyond(x, width), beyond(y, height)) <= radius;
}

function tileOf(map, gid) {
  const [flipX, flipY, diagonal] = [...gid.toString(2).padStart(32, '0')].map((bit) => bit === '1');
  const tileset = map.tilesets.findLast(({ firstgid }) => firstgid <= gid % 2 ** 28);
  const tile = tileset.tiles?.find(({ id }) => id === (gid % 2 ** 28) - tileset.firstgid);
  const [width, height] = [
    tile?.imagewidth ?? tileset.tilewidth,
    tile?.imageheight ?? tileset.tileheight,
  ];
  const objects = tile?.objectgroup?.objects ?? [{ width, height }];
  return { tileset, width, height, objects, flipX, flipY, diagonal };
}

/** The point is from the bottom left of a rectangle of the given size, which the tile is drawn in. */
function inTile([x, y], tile, width, height) {
  const { tileoffset = { x: 0, y: 0 }, fillmode } = tile.tileset;
  let [scaleX, scaleY] = [width / tile.width, height / tile.height];
  if (fillmode === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY);
  const [across, down] = tile.diagonal ? [height, width] : [width, height];
  let u = x - tileoffset.x * scaleX - across / 2;
  let v = y - tileoffset.y * scaleY + down / 2;
  // The format flips diagonally first, so that is undone last.
  if (tile.flipX) u = -u;
  if (tile.flipY) v = -v;
  if (tile.diagonal) [u, v] = [v, u];
  const inImage = [u / scaleX + tile.width / 2, v / scaleY + tile.height / 2];
  return tile.objects.some((object) => inObject(inImage, object));
}

function inTileObject(point, object, map) {
  const tile = tileOf(map, object.gid);
  const { width = tile.width, height = tile.height } = object;
  const alignment = tile.tileset.objectalignment ?? 'bottomleft';
  const right = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  const up = alignment.startsWith('bottom') ? 0 : alignment.startsWith('top') ? 1 : 0.5;
  const [x, y] = unturn(point, object);
  return inTile([x + right * width, y - up * height], tile, width, height);
}

function inChunk([x, y], chunk, map) {
  return chunk.data.some((gid, at) => {
    if (gid === 0) return false;
    const tile = tileOf(map, gid);
    const left = ((chunk.x ?? 0) + (at % chunk.width)) * map.tilewidth;
    const bottom = ((chunk.y ?? 0) + Math.floor(at / chunk.width) + 1) * map.tileheight;
    const fitsGrid = tile.tileset.tilerendersize === 'grid';
    const size = fitsGrid ? [map.tilewidth, map.tileheight] : [tile.width, tile.height];
    return inTile([x - left, y - bottom], tile, ...size);
  });
}

export function isCovered(map, [x, y], layer = map) {
  const point = [x - (layer.offsetx ?? 0), y - (layer.offsety ?? 0)];
  if (layer.layers) return layer.layers.some((inner) => isCovered(map, point, inner));
  if (!layer.objects) return (layer.chunks ?? [layer]).some((chunk) => inChunk(point, chunk, map));
  return layer.objects.some((object) =>
    object.gid ? inTileObject(point, object, map) : inObject(point, object),
  );
}
