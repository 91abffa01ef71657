declare const _default: {
    id: string;
    base64: string;
};
export default _default;
