// Scripts that break the JS hash from outside, by changing how a Map finds the key of a cell.

const onCellKey = (action) => `{
  const get = Map.prototype.get;
  Map.prototype.get = function (key) {
    if (typeof key === 'string' && /^\\d+,\\d+$/.test(key)) { ${action} }
    return get.call(this, key);
  };
}`;

export const HASH_FINDS_NOTHING = onCellKey('return undefined;');
export const HASH_NEVER_RETURNS = onCellKey('for (;;);');
