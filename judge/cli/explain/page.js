'use strict';

// Ids, counts and positions arrive as strings, and are only ever computed with as BigInt.
// Text reaches the document through textContent and append, never as markup.
const byId = (id) => document.getElementById(id);
const run = JSON.parse(byId('run').textContent);
const steps = JSON.parse(byId('steps').textContent);
const wrongIndex = steps.findIndex((step) => step.number === run.wrongStep);
let current = 0;

// ---- Drawing

function draw(parent, tag, attributes, text = '') {
  const shape = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  parent.append(shape);
  return shape;
}

/** A curve that bends towards `via`, with a head at `to`. */
function drawArrow(svg, from, via, to) {
  const heading = Math.atan2(to[1] - via[1], to[0] - via[0]);
  const barb =
      (turn) => [to[0] - 10 * Math.cos(heading + turn), to[1] - 10 * Math.sin(heading + turn)];
  draw(
      svg, 'path',
      {class: 'arrow', d: `M${from} Q${via} ${to} M${barb(0.5)} L${to} L${barb(-0.5)}`});
}

/** The pieces of a step's state, each with the positions from `start` up to `stop`. */
function piecesOf(step) {
  let stop = 0n;
  return step.pieces.map(([label, count, hidden]) => {
    const start = stop;
    stop += BigInt(count);
    const single = String(start) === step.mark ? 'marked' : 'single';
    return {
      label,
      count,
      start,
      stop,
      kind: hidden      ? 'hidden' :
          count === '1' ? single :
                          'stretch'
    };
  });
}

/** The indexes of the pieces that a step moved from and to, or null if nothing moved. */
function moveOf(step, pieces) {
  if (step.mark === null || step.mark === step.origin) return null;
  return [step.origin, step.mark].map((at) => pieces.findIndex((piece) => BigInt(at) < piece.stop));
}

function drawColumn(svg, pieces, move) {
  const [row, letter] = [32, 8.5];
  const ranks =
      pieces.map(({start, stop}) => (stop - start > 1n ? `${start + 1n}–${stop}` : `${stop}`));
  const widest = (texts) => letter * Math.max(...texts.map((text) => text.length));
  const left = Math.max(90, widest(ranks) + 12);
  const width = Math.max(320, widest(pieces.map((piece) => piece.label)) + 24);
  const y = (index) => row * (index + 1.25);
  svg.setAttribute('viewBox', `0 0 ${left + width + 90} ${y(pieces.length - 0.5)}`);
  draw(svg, 'text', {class: 'faint end', x: left - 12, y: 10}, 'rank');
  draw(svg, 'text', {class: 'faint', x: left + width / 2, y: 10}, 'user');
  pieces.forEach((piece, index) => {
    const group = draw(svg, 'g', {class: `piece ${piece.kind}`});
    draw(svg, 'text', {class: 'faint end', x: left - 12, y: y(index)}, ranks[index]);
    draw(group, 'rect', {x: left, y: y(index) - 13, width, height: 26, rx: 6});
    draw(group, 'text', {class: 'inside', x: left + width / 2, y: y(index)}, piece.label);
  });
  if (move) {
    // The arrow starts at the far edge of the piece that now holds the user's old rank.
    const [from, to] = [y(move[0] + (move[0] > move[1] ? 0.5 : -0.5)), y(move[1])];
    const x = left + width + 8;
    drawArrow(svg, [x, from], [x + 110, (from + to) / 2], [x, to]);
  }
}

function drawCircle(svg, pieces, move) {
  const lengths = pieces.map(
      (piece) => (piece.count === '1' && piece.label.length <= 3 ? 0 : piece.label.length));
  const radius = 170;
  const reach = radius + 30 + 8.5 * Math.max(0, ...lengths);
  const sector = (2 * Math.PI) / Math.max(1, pieces.length);
  const node = Math.min(22, 0.45 * sector * radius);
  const at =
      (index,
       distance) => [distance * Math.sin(index * sector), -distance * Math.cos(index * sector)];
  svg.setAttribute('viewBox', `${- reach} ${- reach} ${2 * reach} ${2 * reach}`);
  draw(svg, 'circle', {class: 'track', r: radius});
  if (move) {
    const [from, to] = move.map((index) => at(index, radius - node - 6));
    drawArrow(svg, from, [0.3 * (from[0] + to[0]), 0.3 * (from[1] + to[1])], to);
  }
  const size = pieces.at(-1)?.stop ?? 0n;
  draw(svg, 'text', {class: 'caption', y: -10}, size === 0n ? 'empty' : `ring of ${size}`);
  if (size > 1n) draw(svg, 'text', {class: 'caption faint', y: 10}, 'forward is clockwise');

  pieces.forEach((piece, index) => {
    const group = draw(svg, 'g', {class: `piece ${piece.kind}`});
    const [x, y] = at(index, radius);
    if (piece.count === '1' && piece.kind !== 'hidden') {
      draw(group, 'circle', {cx: x, cy: y, r: lengths[index] === 0 ? node : node / 2});
    } else {
      const [from, to] = [at(index - 0.25, radius), at(index + 0.25, radius)];
      draw(group, 'path', {d: `M${from} A${radius},${radius} 0 0 1 ${to}`});
    }
    if (lengths[index] === 0) {
      draw(group, 'text', {class: 'inside', x, y}, piece.label);
    } else {
      // Long labels point outward like spokes, so that they never meet.
      const onLeft = 2 * index > pieces.length;
      const turn = (360 * index) / pieces.length + (onLeft ? 90 : -90);
      const transform = `translate(${at(index, radius + 20)}) rotate(${turn})`;
      draw(group, 'text', {class: onLeft ? 'end' : 'start', transform}, piece.label);
    }
  });
}

// ---- Stepping

function buttonTo(index, ...content) {
  const button = document.createElement('button');
  button.append(...content);
  button.onclick = () => show(index);
  return button;
}

function listNearby() {
  const rows = 8;
  const first = Math.max(0, Math.min(current - rows / 2, steps.length - rows));
  const buttons = steps.slice(first, first + rows).map((step, offset) => {
    const number = document.createElement('span');
    number.textContent = step.number;
    const button = buttonTo(first + offset, number, step.words);
    button.setAttribute('aria-current', first + offset === current);
    button.classList.toggle('bad', first + offset === wrongIndex);
    return button;
  });
  byId('nearby').replaceChildren(...buttons);
}

function show(index) {
  current = Math.max(0, Math.min(index, steps.length - 1));
  const step = steps[current];
  const title = step.number === '0' ? 'Start' : `Step ${step.number} of ${run.total}`;
  byId('counter').textContent = `${title} · line ${step.line}`;
  byId('operation-title').textContent = step.masked ? 'Unmasked' : 'In the input';
  for (const field of ['words', 'masked', 'operation', 'answer'])
    byId(field).textContent = step[field];
  byId('step').classList.toggle('bad', current === wrongIndex);
  byId('slider').value = current;
  byId('first').disabled = byId('previous').disabled = current === 0;
  byId('last').disabled = byId('next').disabled = current === steps.length - 1;
  listNearby();

  const svg = byId('state');
  const pieces = piecesOf(step);
  svg.replaceChildren();
  svg.setAttribute(
      'aria-label', `The ${run.problem}: ${pieces.map((piece) => piece.label).join(' ')}`);
  (run.circular ? drawCircle : drawColumn)(svg, pieces, moveOf(step, pieces));
}

function introduce() {
  document.title = `${run.file} – rankring explain`;
  byId('problem').textContent = `The ${run.problem} problem`;
  byId('file').textContent = run.file;
  byId('fault').textContent = run.fault;
  byId('verdict').textContent = run.verdict;
  byId('verdict').classList.toggle('bad', !run.agrees);
  if (wrongIndex >= 0) byId('verdict').append(buttonTo(wrongIndex, 'Go there'));
  const [first, last] = [steps[0].number, steps.at(-1).number];
  if (first !== '0' || last !== run.total) {
    byId('range').textContent =
        `This page holds steps ${first === '0' ? 1 : first} to ${last} of ${run.total}. ` +
        'The options --from and --to pick others.';
  }
  byId('slider').max = steps.length - 1;
}

const moves = {
  first: () => show(0),
  previous: () => show(current - 1),
  next: () => show(current + 1),
  last: () => show(steps.length - 1),
};
const keys = {
  Home: moves.first,
  ArrowLeft: moves.previous,
  ArrowRight: moves.next,
  End: moves.last
};

for (const [id, move] of Object.entries(moves)) byId(id).onclick = move;
byId('slider').oninput = (event) => show(event.target.valueAsNumber);
document.onkeydown = (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();  // or the slider, if it has the focus, would take a second step
  keys[event.key]();
};

introduce();
// An output that goes on for too long has no wrong step: it differs at the end.
const surplus = run.verdict && !run.agrees && run.wrongStep === null;
show(surplus ? steps.length - 1 : wrongIndex);
