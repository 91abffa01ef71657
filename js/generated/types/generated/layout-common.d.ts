export declare const OK = 0;
export declare const INVALID_ARGUMENT = 1;
export declare const INVALID_SHAPE = 3;
export declare const REMOVED_BODY = 4;
export declare const CAPACITY = 5;
export declare const TOO_MANY_PAIRS = 6;
