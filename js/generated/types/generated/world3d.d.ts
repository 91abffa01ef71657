declare const _default: {
    id: string;
    hex: string;
};
export default _default;
