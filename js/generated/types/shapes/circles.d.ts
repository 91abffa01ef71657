/** @type {(a: any, b: any) => any} */
export declare function collideFlat(a: any, b: any): any;
