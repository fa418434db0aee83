// The parts that pages are made of: formats, tiles, tables and charts. They know nothing of links.
// A string only ever becomes a text node, a property or paint on a canvas, so it is never markup.

/* global Chart */
/* exported format, counted, range, sum, element, note, section, tiles, table, colour, chart, axis,
   graphChart, showPage */
'use strict';

const counts = new Intl.NumberFormat('en');

const format = {
  count: value => counts.format(Math.round(value)),
  ratio: value => value.toFixed(2),
  percent: (part, whole = 1) => `${Number((whole ? 100 * part / whole : 0).toFixed(1))}%`,
  time: ms => ms < 1000 ? `${Number(ms.toPrecision(3))} ms` : `${Number((ms / 1000).toFixed(2))} s`,
  bytes(value) {
    const power = Math.min(4, Math.floor(Math.log2(Math.max(value, 1)) / 10));
    const unit = ['B', 'KiB', 'MiB', 'GiB', 'TiB'][power];
    return `${Number((value / 1024 ** power).toFixed(1))} ${unit}`;
  },
};

const counted = (count, noun) => `${format.count(count)} ${noun}${count === 1 ? '' : 's'}`;
const range = length => Array.from({length}, (_, index) => index);
const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const note = text => element('p', {className: 'note'}, text);

function section({id, title, isWide = false}, ...children) {
  return element('section', {id, className: isWide ? 'wide' : ''},
                 element('h2', {}, title), ...children);
}

/** A row of figures. Each is [label, value, detail], and the detail is optional. */
function tiles(figures) {
  const tile = ([label, value, detail = '']) => element('div', {},
    element('dt', {}, label),
    element('dd', {className: 'value'}, value),
    element('dd', {className: 'detail'}, detail));
  return element('dl', {className: 'tiles'}, ...figures.map(tile));
}

function tableRow(columns, row) {
  return element('tr', {}, ...columns.map(({kind, text}) =>
    element('td', {className: kind, title: text(row)}, element('span', {}, text(row)))));
}

/** Calls show(first, end) for the first page of `count` items, and for each page turned to. */
function pager(count, pageSize, show) {
  const place = element('span', {});
  const previous = element('button', {}, 'Previous');
  const next = element('button', {}, 'Next');
  function turnTo(first) {
    const end = Math.min(first + pageSize, count);
    place.textContent = `${format.count(first + 1)}–${format.count(end)} of ${format.count(count)}`;
    Object.assign(previous, {disabled: first === 0, onclick: () => turnTo(first - pageSize)});
    Object.assign(next, {disabled: end === count, onclick: () => turnTo(end)});
    show(first, end);
  }
  turnTo(0);
  return count > pageSize ? element('div', {className: 'pager'}, place, previous, next) : '';
}

/**
 * Only one page of rows is in the document, so there may be millions. A column is {title, kind,
 * text(row)}, where the kind is 'name', 'path', 'number', 'text', 'prose' or 'figure'.
 */
function table(columns, rows, pageSize = 10) {
  if (rows.length === 0)
    return '';
  const titles = columns.map(({title, kind}) => element('th', {className: kind}, title));
  const body = element('tbody', {});
  const show = (first, end) =>
    body.replaceChildren(...rows.slice(first, end).map(row => tableRow(columns, row)));
  return element('div', {},
    element('table', {}, element('thead', {}, element('tr', {}, ...titles)), body),
    pager(rows.length, pageSize, show));
}

/** A colour of the style sheet, as #rrggbb. */
const colour = name =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

function setChartDefaults() {
  Object.assign(Chart.defaults, {
    animation: false,
    maintainAspectRatio: false,
    color: colour('muted'),
    borderColor: colour('rule'),
  });
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
  Chart.defaults.plugins.legend.align = 'end';
  Object.assign(Chart.defaults.plugins.legend.labels, {boxWidth: 10, boxHeight: 10});
}

const darkScheme = matchMedia('(prefers-color-scheme: dark)');

/** `configure` returns Chart.js's configuration. It is called again when the colours change. */
function chart(label, height, configure) {
  const canvas = element('canvas', {role: 'img', ariaLabel: label});
  const frame = element('div', {className: 'chart'}, canvas);
  frame.style.height = `${height}px`;
  let drawn = null;
  function draw() {
    if (drawn)
      drawn.destroy();
    setChartDefaults();
    drawn = new Chart(canvas, configure());
  }
  // By then the caller has put it in the document, which gives it a width.
  queueMicrotask(draw);
  darkScheme.addEventListener('change', draw);
  return frame;
}

/** A linear axis from zero, whose ticks are written by `text`. */
function axis(text, max) {
  const ticks = {callback: value => text(value), maxRotation: 0, autoSkipPadding: 16,
                 includeBounds: false};
  return {type: 'linear', min: 0, max, ticks, grid: {color: colour('rule')}};
}

function repel(points) {
  for (let i = 0; i < points.length; i++) {
    for (let j = 0; j < i; j++) {
      const x = points[i].x - points[j].x, y = points[i].y - points[j].y;
      push(points[i], points[j], 1 / (x * x + y * y + 0.01));
    }
  }
}

/** Adds a force that is a multiple of two points' distance. A positive one parts them. */
function push(a, b, factor) {
  const x = (a.x - b.x) * factor, y = (a.y - b.y) * factor;
  a.forceX += x;
  a.forceY += y;
  b.forceX -= x;
  b.forceY -= y;
}

/** Gravity keeps unconnected points near the rest. */
function move(point, limit) {
  const x = point.forceX - point.x, y = point.forceY - point.y;
  const scale = Math.min(1, limit / Math.hypot(x, y));
  point.x += x * scale;
  point.y += y * scale;
  point.forceX = point.forceY = 0;
}

/** Fruchterman and Reingold's layout. It starts from a spiral, so it is the same every time. */
function layOut(count, edges) {
  const steps = 120;
  const points = range(count).map(i => ({
    x: Math.sqrt(i) * Math.cos(2.4 * i), y: Math.sqrt(i) * Math.sin(2.4 * i), forceX: 0, forceY: 0,
  }));
  for (let left = steps; left > 0; left--) {
    repel(points);
    for (const {from, to, strength} of edges)
      push(points[from], points[to], -2 * strength);
    points.forEach(point => move(point, 0.2 * Math.sqrt(count) * left / steps));
  }
  return points;
}

function edgePainter(edges) {
  function beforeDatasetsDraw(drawn) {
    const {ctx} = drawn, points = drawn.getDatasetMeta(0).data;
    ctx.save();
    ctx.strokeStyle = colour('grey');
    for (const {from, to, strength} of edges) {
      ctx.globalAlpha = 0.2 + 0.5 * strength;
      ctx.lineWidth = 0.5 + 2.5 * strength;
      ctx.beginPath();
      ctx.moveTo(points[from].x, points[from].y);
      ctx.lineTo(points[to].x, points[to].y);
      ctx.stroke();
    }
    ctx.restore();
  }
  return {id: 'edges', beforeDatasetsDraw};
}

/**
 * Draws up to some hundreds of nodes. A node is {size, colour, describe(), choose()}, and an edge
 * is [from, to, weight], with indices of nodes.
 */
function graphChart(label, height, nodes, weightedEdges) {
  const heaviest = Math.max(1, ...weightedEdges.map(([, , weight]) => weight));
  const edges = weightedEdges.map(([from, to, weight]) =>
    ({from, to, strength: Math.sqrt(weight / heaviest)}));
  const largest = Math.max(1, ...nodes.map(node => node.size));
  const radius = Math.min(16, 2 + 300 / nodes.length);
  const data = layOut(nodes.length, edges).map(({x, y}, i) =>
    ({x, y, r: 2 + radius * Math.sqrt(nodes[i].size / largest)}));
  const hidden = {display: false, bounds: 'data'};
  return chart(label, height, () => ({
    type: 'bubble',
    data: {datasets: [{
      data,
      clip: false,
      backgroundColor: nodes.map(node => colour(node.colour)),
      borderColor: colour('card'),
    }]},
    options: {
      scales: {x: hidden, y: hidden},
      layout: {padding: radius + 4},
      onClick: (_, [hit]) => hit && nodes[hit.index].choose(),
      plugins: {
        legend: {display: false},
        tooltip: {callbacks: {label: item => nodes[item.dataIndex].describe()}},
      },
    },
    plugins: [edgePainter(edges)],
  }));
}

/** The figures are JSON, compressed by zlib and then written in Base64. */
function readFigures() {
  const text = atob(document.getElementById('figures').textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++)
    bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream).json();
}

/** Fills the page with the sections that `build` makes of the figures. */
async function showPage(build) {
  const main = document.querySelector('main');
  try {
    const sections = build(await readFigures());
    main.replaceChildren(...sections);
    document.querySelector('nav').append(...sections.map(({id}) =>
      element('a', {href: `#${id}`}, id[0].toUpperCase() + id.slice(1))));
  } catch (error) {
    main.replaceChildren(note(`This page is damaged, or the browser is too old for it: ${error}`));
    console.error(error);
  }
  main.ariaBusy = 'false';
}
