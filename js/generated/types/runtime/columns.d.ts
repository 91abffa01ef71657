type Output = Float64Array | Float32Array | number[];

export type { Output };
