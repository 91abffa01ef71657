declare const _default: {
    id: string;
    size: number;
    base64: string;
};
export default _default;
