// Drawing sheets and pins on a 2-D canvas.
import { SANS, SERIF } from "./theme.js";

/** @import { Placed } from "./placed.js" */
/** @import { Theme } from "./theme.js" */
/**
 * How one square looks. Colours are named from the theme.
 * @typedef {object} Look
 * @property {boolean} [block]
 * @property {boolean} [void]
 * @property {keyof Theme} [fill]
 * @property {string} [shade] A colour from the file.
 * @property {string} [text]
 * @property {keyof Theme} [ink]
 * @property {boolean} [bold]
 * @property {string} [label]
 * @property {number} [notes] Small digits, a bit each.
 * @property {boolean} [circle]
 * @property {boolean} [wrong]
 * @property {boolean} [cursor]
 * @property {string} [bars]
 */

/** Text is set at this size and scaled to the square. */
const EM = 40;
const LABEL_FONT = `${EM * 0.25}px ${SANS}`;

export class Painter {
  /** @param {CanvasRenderingContext2D} context @param {Theme} theme @param {number} density @param {(square: number) => Look} look */
  constructor(context, theme, density, look) {
    this.context = context;
    this.theme = theme;
    this.density = density;
    this.look = look;
    this.font = "";
    this.upright();
    context.lineJoin = "round";
    context.textBaseline = "alphabetic";
  }

  upright() {
    this.context.setTransform(this.density, 0, 0, this.density, 0, 0);
  }

  /** @param {number[][]} points */
  trace(points) {
    this.context.moveTo(points[0][0], points[0][1]);
    for (let i = 1; i < points.length; i++) this.context.lineTo(points[i][0], points[i][1]);
    if (points.length > 2) this.context.closePath();
  }

  /** @param {number[][][]} outlines @param {string} colour @param {number} alpha @param {number} [width] Strokes instead of filling. */
  draw(outlines, colour, alpha, width) {
    const { context } = this;
    if (!outlines.length) return;
    context.globalAlpha = alpha;
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = width ?? 1;
    // A rasteriser is quicker with many convex shapes and lone lines than with one tangled path.
    for (const outline of outlines) {
      context.beginPath();
      this.trace(outline);
      if (width) context.stroke();
      else context.fill();
    }
  }

  /** One outline for each row's run of squares that pass a test. @param {Placed} placed @param {(look: Look) => unknown} test */
  strips(placed, test) {
    const outlines = [];
    for (let row = placed.rows[0]; row < placed.rows[1]; row++) {
      for (let column = placed.columns[0], start = column; column <= placed.columns[1]; column++) {
        if (column < placed.columns[1] && test(this.look(placed.square(column, row)))) continue;
        if (column > start) outlines.push(placed.outline(start, row, column - start));
        start = column + 1;
      }
    }
    return outlines;
  }

  /** @param {Placed} placed */
  rules({ at, columns, rows }) {
    const lines = [];
    for (let c = columns[0]; c <= columns[1]; c++) lines.push([at(c, rows[0]), at(c, rows[1])]);
    for (let r = rows[0]; r <= rows[1]; r++) lines.push([at(columns[0], r), at(columns[1], r)]);
    return lines;
  }

  /** @param {string} text @param {string} font @param {string} colour @param {number} x @param {number} y @param {CanvasTextAlign} align @param {number} [widest] */
  write(text, font, colour, x, y, align = "center", widest) {
    if (font !== this.font) this.context.font = font;
    this.font = font;
    this.context.fillStyle = colour;
    this.context.textAlign = align;
    this.context.fillText(text, x, y, widest);
  }

  /** Draws in each chosen square, upright, with the origin at its centre. @param {Placed} placed @param {(look: Look) => unknown} wanted @param {(look: Look) => void} draw */
  inSquares(placed, wanted, draw) {
    const [density, em] = [this.density, this.density / EM];
    placed.each((square, column, row) => {
      const look = this.look(square);
      if (!wanted(look)) return;
      const [a, b, c, d, x, y] = placed.lettering(column, row);
      this.context.setTransform(a * em, b * em, c * em, d * em, x * density, y * density);
      draw(look);
    });
    this.upright();
  }

  /** @param {Placed} placed @param {string} [colour] */
  letters(placed, colour) {
    this.inSquares(
      placed,
      (look) => look.text,
      ({ text = "", ink = "ink", bold }) => {
        const size = Math.max(0.3, Math.min(0.66, 1.2 / [...text].length)) * EM;
        // Georgia's figures hang below the line.
        const font = `${bold ? "bold " : ""}${size}px ${/\d/.test(text) ? '"Times New Roman", serif' : SERIF}`;
        this.write(
          text,
          font,
          colour ?? this.theme[ink],
          0,
          size * 0.36 + EM * 0.04,
          "center",
          EM * 0.92,
        );
      },
    );
  }

  /** @param {Placed} placed */
  details(placed) {
    const { context, theme } = this;
    this.inSquares(
      placed,
      (look) => look.label,
      ({ label = "", block }) => {
        this.write(
          label,
          LABEL_FONT,
          block ? theme.paper : theme.ink,
          -EM * 0.45,
          -EM * 0.25,
          "left",
          EM * 0.9,
        );
      },
    );
    this.inSquares(
      placed,
      (look) => look.notes,
      ({ notes = 0 }) => {
        for (let digit = 0; digit < 9; digit++) {
          const [x, y] = [(digit % 3) - 1, Math.floor(digit / 3) - 0.7];
          if ((notes >> digit) & 1)
            this.write(String(digit + 1), LABEL_FONT, theme.rule, x * EM * 0.29, y * EM * 0.29);
        }
      },
    );
    this.inSquares(
      placed,
      (look) => look.circle || look.wrong,
      ({ circle, wrong }) => {
        context.beginPath();
        if (circle) context.arc(0, 0, EM * 0.47, 0, 2 * Math.PI);
        if (wrong)
          this.trace([
            [EM * 0.45, -EM * 0.45],
            [-EM * 0.45, EM * 0.45],
          ]);
        context.lineWidth = EM * (wrong ? 0.05 : 0.03);
        context.strokeStyle = wrong ? theme.wrong : theme.rule;
        context.stroke();
      },
    );
  }

  /** A sheet to be read. @param {Placed} placed @param {boolean} clear @param {number} alpha */
  grid(placed, clear, alpha) {
    const { theme } = this;
    const paper = clear ? theme.clear : theme.paper;
    const side =
      Math.hypot(...placed.lettering(placed.columns[0], placed.rows[0]).slice(0, 4)) / Math.SQRT2;
    const holed = this.strips(placed, (look) => look.void).length > 0;
    const area = holed ? this.strips(placed, (look) => !look.void) : [placed.border()];
    this.draw(area, paper, alpha);
    /** @type {number[][][][]} */
    const [boxes, bars, cursors] = [[], [], []];
    placed.each((square, column, row) => {
      const look = this.look(square);
      if (look.void && !look.cursor) return;
      const outline = placed.outline(column, row);
      const fill = look.block ? "block" : clear && !look.cursor ? undefined : look.fill;
      if (fill) this.draw([outline], theme[fill], look.block ? alpha : Math.sqrt(alpha));
      if (look.shade && !look.block) this.draw([outline], look.shade, fill ? 0.25 : 0.6);
      if (holed) boxes.push(outline);
      if (look.cursor) cursors.push(outline);
      if (look.bars?.includes("xyz"[placed.axes[0]])) bars.push([outline[1], outline[2]]);
      if (look.bars?.includes("xyz"[placed.axes[1]])) bars.push([outline[3], outline[2]]);
    });
    this.draw(holed ? boxes : this.rules(placed), theme.rule, alpha, side < 16 ? 0.5 : 1);
    this.draw(bars, theme.block, 1, Math.max(1.5, side * 0.075));
    this.letters(placed);
    if (side > 13) {
      this.context.globalAlpha = 1;
      this.details(placed);
    }
    if (placed.sheet.dim) this.draw(area, theme.block, placed.sheet.dim * alpha);
    for (const outline of cursors) this.draw([outline], theme.accent, 1, Math.max(2, side * 0.09));
    this.draw(cursors, theme.block, 1, Math.max(1, side * 0.035));
  }

  /** @param {Placed} placed @param {{parallel: boolean, lettered: boolean, clear: boolean, strength: number}} manner */
  ghost(placed, { parallel, lettered, clear, strength }) {
    const { theme } = this;
    const behind = placed.sheet.style === "behind";
    if (clear) this.draw([placed.border()], theme.clear, behind ? 0.34 : 0.16);
    else if (behind)
      this.draw(
        this.strips(placed, (look) => !look.block),
        theme.ghost,
        strength * (parallel ? 0.13 : 0.04),
      );
    if (behind && lettered) {
      this.draw(this.rules(placed), theme.ghost, 0.1, 1);
      this.context.globalAlpha = 0.3;
      this.letters(placed, theme.ghost);
    }
    this.draw([placed.border()], theme.caption, (behind ? 0.3 : 0.2) * (parallel ? 1 : 0.4), 1);
  }

  /** @param {Placed} placed @param {string} text @param {boolean} chosen */
  caption(placed, text, chosen) {
    const [x, y] = placed.border().sort((a, b) => a[0] + a[1] - b[0] - b[1])[0];
    this.context.globalAlpha = 1;
    this.write(
      text,
      `600 12px ${SANS}`,
      chosen ? this.theme.accent : this.theme.caption,
      x,
      y - 5,
      "left",
    );
  }

  /** @param {number[]} foot @param {number[]} tip @param {string} text @param {boolean} behind @param {number} width */
  pin(foot, tip, text, behind, width) {
    const { context, theme } = this;
    context.setLineDash(behind ? [4, 4] : []);
    this.draw([[foot, tip]], theme.accent, behind ? 0.7 : 1, 1.5);
    context.setLineDash([]);
    context.beginPath();
    context.arc(tip[0], tip[1], 3, 0, 2 * Math.PI);
    context.fill();
    const room = text.length * 4.6;
    const x = Math.max(room, Math.min(width - room, tip[0]));
    this.write(
      text,
      `600 11px ${SANS}`,
      theme.accent,
      x,
      tip[1] + (tip[1] < foot[1] - 2 ? -8 : 17),
    );
  }
}
