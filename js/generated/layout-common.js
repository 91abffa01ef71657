// Written by `make wasm`.
export const OK = 0;
export const INVALID_ARGUMENT = 1;
export const INVALID_SHAPE = 3;
export const REMOVED_BODY = 4;
export const CAPACITY = 5;
export const TOO_MANY_PAIRS = 6;
