// Which layers are added, and with what options and data.
import { World } from 'sweepbox';
import { addTiledMap } from 'sweepbox/tiled';
import { expect, test } from 'vitest';
import {
  boundsOf,
  expectRefusal,
  FORMATS,
  group,
  load,
  map,
  objectLayer,
  points,
  tileLayer,
  tileset,
} from './helpers.js';

const marker = (name, id, fields) => objectLayer([{ id, point: true }], { name, ...fields });
const NESTED = map([
  marker('Walls', 1),
  group('Cave', [
    marker('Walls', 2, { visible: false }),
    { type: 'imagelayer', name: 'Sky' },
    group('Deep', [marker('Lava', 3)]),
    marker('Gems', 4),
  ]),
  group('Nothing', []),
]);

test.for([
  [{ Walls: [1, 2] }],
  [{ 'Cave/Walls': [2] }],
  [{ Cave: [2, 3, 4] }],
  [{ Deep: [3], Cave: [4], Walls: [1], 'Cave/Walls': [2] }],
  [{ Nothing: [] }],
  [{}],
])('names choose layers as in %j', async ([expected]) => {
  const layers = Object.fromEntries(Object.keys(expected).map((name) => [name, name]));
  for (const save of [FORMATS.JSON, FORMATS['TMX with CSV']]) {
    const { world, level } = await load(save(NESTED), { layers });
    const found = Object.entries(level).map(([name, bodies]) => [
      name,
      bodies.map(({ data }) => data.id),
    ]);
    expect(found).toEqual(Object.entries(expected));
    // In the order of the map, whatever the order of the names.
    expect(Array.from(world.bodies, ({ data }) => data.id)).toEqual(
      Object.values(expected).flat().sort(),
    );
  }
});

test('a name that is not there is refused, with those that are', async () => {
  const names =
    '["Walls", "Cave", "Cave/Walls", "Cave/Deep", "Cave/Deep/Lava", "Cave/Gems", "Nothing"]';
  await expectRefusal(
    NESTED,
    { layers: { Walls: 'a', walls: 'a' } },
    'INVALID_ARGUMENT',
    `no layer "walls". Name one of ${names}`,
  );
  await expectRefusal(
    NESTED,
    { layers: { Sky: 'a' } },
    'INVALID_ARGUMENT',
    /"Sky" is an image layer/,
  );
});

test('any name will do, and an accent may be composed either way', async () => {
  const names = ['__proto__', 'constructor', 'then', '', 'a/b', 'e\u0301', '\u00e8'];
  const keys = [...names.slice(0, -2), '\u00e9', 'e\u0300'];
  const fields = map([...names.map((name, id) => marker(name, id)), marker('toString', 99)]);
  const { level } = await load(fields, {
    layers: Object.fromEntries(keys.map((key) => [key, 'a'])),
  });
  expect(Object.entries(level).map(([key, [{ data }]]) => [key, data.id])).toEqual(
    keys.map((key, id) => [key, id]),
  );
});

test('a layer that is not named is not read', async () => {
  const broken = [
    tileLayer([[99]], { name: 'B' }),
    objectLayer([{ template: 'gone' }], { name: 'C' }),
  ];
  expect((await load(map([marker('A', 1), ...broken]))).world.bodyCount).toBe(1);
});

test("a layer's options go to each of its bodies", async () => {
  const fields = map([tileLayer([[1]]), objectLayer([{ width: 1, height: 1 }, { gid: 1 }])]);
  const options = { layer: 'hazard', sensor: true, enabled: false, group: 7 };
  const { bodies } = await load(fields, { layers: { A: options } });
  expect(bodies).toHaveLength(3);
  for (const body of bodies) {
    for (const [name, value] of Object.entries({ ...options, isStatic: true }))
      expect(body[name]).toBe(value);
  }
  const ledges = await load(map(fields.layers.slice(1)), { layers: { A: { oneWay: [1, 0] } } });
  expect(ledges.bodies.map(({ oneWay, layer }) => `${oneWay} ${layer}`)).toEqual([
    '1,0 default',
    '1,0 default',
  ]);
});

test.for([
  [{ width: 8, height: 4 }, { kind: 'box', width: 8, height: 4 }, [10, 20, 18, 24]],
  [{ width: 8, height: 4, rotation: 90 }, { kind: 'box' }, [6, 20, 10, 28]],
  [{ width: -8, height: 4 }, { kind: 'box' }, [2, 20, 10, 24]],
  [{ width: 8, height: 4, text: { text: 'Hi' } }, { kind: 'box' }, [10, 20, 18, 24]],
  [{}, { kind: 'box' }, [10, 20, 10, 20]],
  [{ width: 8, height: 8, ellipse: true }, { kind: 'circle', radius: 4 }, [10, 20, 18, 28]],
  [{ width: 8, height: 4, ellipse: true }, { kind: 'ellipse' }, [10, 20, 18, 24]],
  [{ width: 4, height: 8, capsule: true }, { kind: 'capsule', radius: 2 }, [10, 20, 14, 28]],
  [{ width: 8, height: 4, point: true }, { kind: 'circle', radius: 0 }, [10, 20, 10, 20]],
  [
    { polyline: points(0, 0, 8, 4, 8, 0, 0, 4), rotation: 180 },
    { kind: 'polyline' },
    [2, 16, 10, 20],
  ],
  [{ gid: 1, width: 8, height: 4 }, { kind: 'box', width: 8 }, [10, 16, 18, 20]],
])('the object %j is %j', async ([object, shape, bounds]) => {
  const { bodies } = await load(map([objectLayer([{ x: 10, y: 20, ...object }])]));
  expect(bodies[0].shape.toJSON()).toMatchObject(shape);
  expect(boundsOf(bodies[0])).toEqual(bounds);
});

test('an object is placed to full precision at any angle', async () => {
  const angles = Array.from({ length: 200 }, (_, n) => 7.5 * n - 750);
  const { bodies } = await load(
    map([objectLayer(angles.map((rotation) => ({ rotation, width: 2 })))]),
  );
  for (const [at, { x, y }] of bodies.entries()) {
    expect(x).toBeCloseTo(Math.cos(((angles[at] % 360) * Math.PI) / 180), 14);
    expect(y).toBeCloseTo(Math.sin(((angles[at] % 360) * Math.PI) / 180), 14);
  }
});

const PROPERTIES = {
  text: '12',
  empty: '',
  count: -3,
  speed: 1.5e-7,
  on: true,
  off: false,
  tint: '#ff00ff00',
  target: 4,
  loot: { gold: 5, chest: { locked: true }, odds: [0.5] },
  defaults: {},
  path: [1, 'two', { far: false }],
  ['__proto__']: 'own',
};

test('properties have their types, from XML', async () => {
  const { bodies } = await load(`<map tilewidth="1" tileheight="1"><objectgroup name="A">
    <object class="Chest"><properties>
      <property name="text" value="12"/><property name="empty" value=""/>
      <property name="count" type="int" value="-3"/><property name="speed" type="float" value="1.5e-07"/>
      <property name="on" type="bool" value="true"/><property name="off" type="bool" value="false"/>
      <property name="tint" type="color" value="#ff00ff00"/><property name="target" type="object" value="4"/>
      <property name="loot" type="class" propertytype="Loot"><properties>
        <property name="gold" type="int" value="5"/>
        <property name="chest" type="class"><properties>
          <property name="locked" type="bool" value="true"/>
        </properties></property>
        <property name="odds" type="list"><item type="float" value="0.5"/></property>
      </properties></property>
      <property name="defaults" type="class" propertytype="Loot"/>
      <property name="path" type="list">
        <item type="int" value="1"/><item value="two"/>
        <item type="class"><properties><property name="far" type="bool" value="false"/></properties></item>
      </property>
      <property name="__proto__"><![CDATA[own]]></property>
    </properties></object></objectgroup></map>`);
  expect(bodies[0].data).toStrictEqual({ id: 0, name: '', type: 'Chest', properties: PROPERTIES });
});

test('properties have their types, from JSON, and no two bodies share one', async () => {
  const items = (list) => list.map((value) => ({ value }));
  const values = {
    ...PROPERTIES,
    path: items(PROPERTIES.path),
    loot: { ...PROPERTIES.loot, odds: items([0.5]) },
  };
  const properties = Object.entries(values).map(([name, value]) => ({ name, value }));
  const tilesets = [tileset({ tiles: [{ id: 0, properties }] })];
  const { bodies } = await load(map([objectLayer([{ gid: 1 }, { gid: 1 }])], { tilesets }));
  bodies[0].data.properties.loot.chest.locked = false;
  expect(bodies[1].data.properties).toStrictEqual(PROPERTIES);
});

test('JSON from before Tiled 1.2 is read', async () => {
  const old = tileset({
    tilecount: undefined,
    tiles: {
      1: { type: 'Post', objectgroup: { objects: [{ x: 0, y: 0, width: 2, height: 16 }] } },
    },
    tileproperties: { 1: { hard: true }, 2: { hard: 'false' } },
    tilepropertytypes: { 1: { hard: 'bool' }, 2: { hard: 'bool' } },
  });
  const objects = [
    { gid: 2, width: 0, height: 0, properties: { hp: 3 }, propertytypes: { hp: 'int' } },
    { gid: 3 },
  ];
  const { bodies } = await load(map([objectLayer(objects)], { type: undefined, tilesets: [old] }));
  expect(bodies.map(({ data }) => [data.type, data.properties])).toEqual([
    ['Post', { hard: true, hp: 3 }],
    ['', { hard: false }],
  ]);
  expect(boundsOf(bodies[0])).toEqual([0, -16, 2, 0]);
});

test('a parsed map is left as it was, and can be added twice at once', async () => {
  const fields = map([tileLayer([[1]]), marker('A', 1)]);
  const before = structuredClone(fields);
  const world = new World();
  await Promise.all([1, 2].map(() => addTiledMap(world, fields, { layers: { A: 'a' } })));
  expect([world.bodyCount, fields]).toEqual([4, before]);
});
