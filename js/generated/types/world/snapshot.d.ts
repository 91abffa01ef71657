/** An opaque record of a world's state, from its `snapshot()`. */
declare class Snapshot {
    #private;
    /** With a tag of its own, Vue's `reactive` leaves it as it is. */
    get [Symbol.toStringTag](): string;
}

export { Snapshot };
