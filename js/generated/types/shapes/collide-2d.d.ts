/** @type {(a: any, b: any) => any} */
export declare function collide2d(a: any, b: any): any;
