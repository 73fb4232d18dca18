// Pan and zoom. The frame scrolls, so wheels, arrow keys and one finger need nothing from here.

import type { Point } from "../../analysis/layout.worker";

export const ZOOM_STEP = 1.3;
const MOST_SCALE = 4;
const DRAG_PIXELS = 4;
const MARGIN = 24;

export class Camera {
  private scale = 1;
  private size = { width: 1, height: 1 };

  constructor(
    private readonly frame: HTMLElement,
    private readonly picture: SVGSVGElement,
  ) {}

  /** Takes a picture of another size, at the same scale. */
  hold(size: { width: number; height: number }) {
    this.size = size;
    this.resize(this.scale);
  }

  /** Brings this point of the picture to the top of the frame, in the middle, legibly. */
  show({ x, y }: Point) {
    this.resize(Math.max(this.scale, 1));
    const { left, top } = this.frame.getBoundingClientRect();
    this.move({ x, y }, { x: left + this.frame.clientWidth / 2, y: top + MARGIN });
  }

  zoom(factor: number, about = this.middle(), to = about) {
    const { left, top } = this.picture.getBoundingClientRect();
    const held = { x: (about.x - left) / this.scale, y: (about.y - top) / this.scale };
    this.resize(Math.max(Math.min(this.fitting(), 0.5), Math.min(this.scale * factor, MOST_SCALE)));
    this.move(held, to);
  }

  actualSize() {
    this.zoom(1 / this.scale);
  }

  fit() {
    this.resize(Math.min(this.fitting(), 1));
  }

  /** Follows the mouse, two fingers and the keyboard, until the signal aborts. */
  listen(signal: AbortSignal) {
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      listener: (event: HTMLElementEventMap[K]) => void,
    ) => this.frame.addEventListener(type, listener, { signal, passive: false });

    const keys: Record<string, () => void> = {
      "+": () => this.zoom(ZOOM_STEP),
      "=": () => this.zoom(ZOOM_STEP),
      "-": () => this.zoom(1 / ZOOM_STEP),
      "0": () => this.actualSize(),
      f: () => this.fit(),
    };
    on("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      if (!(ctrlKey || metaKey || altKey)) keys[key]?.();
    });

    // A pinch on a touchpad comes as a wheel with Ctrl.
    on("wheel", (event) => {
      if (!(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      const notches = Math.max(-1, Math.min(1, -event.deltaY / 25));
      this.zoom(ZOOM_STEP ** notches, pointOf(event));
    });

    let held: Point | null = null;
    on("pointerdown", (event) => {
      const { left, top } = this.frame.getBoundingClientRect();
      const onScrollBar =
        event.clientX - left >= this.frame.clientWidth ||
        event.clientY - top >= this.frame.clientHeight;
      held = event.pointerType === "touch" || event.button || onScrollBar ? null : pointOf(event);
    });
    on("pointermove", (event) => {
      if (!held || !event.buttons) return;
      const now = pointOf(event);
      // Capture takes the click from an edge, so it waits for a real drag.
      if (!this.frame.hasPointerCapture(event.pointerId) && apart(held, now) < DRAG_PIXELS) return;
      this.frame.setPointerCapture(event.pointerId);
      this.frame.scrollBy(held.x - now.x, held.y - now.y);
      held = now;
    });
    on("pointerup", () => (held = null));

    let pinch: ReturnType<typeof pinchOf> = null;
    for (const type of ["touchstart", "touchmove", "touchend"] as const)
      on(type, (event) => {
        const now = pinchOf(event);
        if (now && event.cancelable) event.preventDefault();
        if (now && pinch && type === "touchmove")
          this.zoom(now.width / pinch.width, pinch.middle, now.middle);
        pinch = now;
      });
  }

  /** The scale at which all is in sight, once the scroll bars have gone. */
  private fitting(): number {
    const { width, height } = this.frame.getBoundingClientRect();
    return Math.min((width - 2) / this.size.width, (height - 2) / this.size.height);
  }

  private middle(): Point {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: left + this.frame.clientWidth / 2, y: top + this.frame.clientHeight / 2 };
  }

  private resize(scale: number) {
    this.scale = scale;
    this.picture.style.width = `${this.size.width * scale}px`;
    this.picture.style.height = `${this.size.height * scale}px`;
  }

  /** Scrolls a point of the picture to a point of the window. */
  private move(from: Point, to: Point) {
    const { left, top } = this.picture.getBoundingClientRect();
    this.frame.scrollBy(left + from.x * this.scale - to.x, top + from.y * this.scale - to.y);
  }
}

function pointOf({ clientX, clientY }: MouseEvent | Touch): Point {
  return { x: clientX, y: clientY };
}

function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function pinchOf({ touches }: TouchEvent) {
  const [a, b] = Array.from(touches, pointOf);
  if (!a || !b) return null;
  return { width: Math.max(apart(a, b), 1), middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 } };
}
