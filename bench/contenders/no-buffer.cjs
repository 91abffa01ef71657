// Stands in for Node's `buffer` in a browser. box-intersect asks it only whether an array is one.
exports.Buffer = { isBuffer: () => false };
