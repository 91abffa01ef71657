/** A hidden or collapsed canvas is drawn at this size, so that no scale is ever zero. */
const LEAST_SIZE = 16;

/** A canvas that has one pixel for each of the screen's, whatever its size on the page. */
export class Stage {
  /** In CSS pixels, as is `height`. */
  width = 0;
  height = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    const measure = () => {
      this.width = Math.max(canvas.clientWidth, LEAST_SIZE);
      this.height = Math.max(canvas.clientHeight, LEAST_SIZE);
    };
    measure();
    new ResizeObserver(measure).observe(canvas);
  }

  /**
   * Clears the canvas for a new frame. Without arguments, drawing is then in CSS pixels.
   * @param {number} [x] The point to put in the middle.
   * @param {number} [y]
   * @param {number} [zoom] CSS pixels for each unit.
   */
  begin(x = this.width / 2, y = this.height / 2, zoom = 1) {
    const { canvas, context } = this;
    const width = Math.round(this.width * devicePixelRatio);
    const height = Math.round(this.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    const scale = zoom * devicePixelRatio;
    context.setTransform(scale, 0, 0, scale, width / 2 - x * scale, height / 2 - y * scale);
    return context;
  }
}

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, radius: number) => void} */
export const fillCircle = (context, x, y, radius) => {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
};

/** @type {(context: CanvasRenderingContext2D, x1: number, y1: number, x2: number, y2: number) => void} */
export const strokeLine = (context, x1, y1, x2, y2) => {
  context.beginPath();
  context.moveTo(x1, y1);
  context.lineTo(x2, y2);
  context.stroke();
};
