// The report of one search, from the sections that TuningFigures.cpp writes.

/* global element, note, section, tiles, table, colour, chart, showPage */
'use strict';

const lineColours = ['blue', 'amber', 'green', 'purple', 'red', 'grey'];

function tableOf({titles, textColumns, rows}) {
  const columns = titles.map((title, index) =>
    ({title, kind: index < textColumns ? 'prose' : 'figure', text: row => row[index]}));
  return table(columns, rows, 20);
}

function lineChart({title, xLabel, yLabel, series}) {
  const titled = (text, ticks) => ({type: 'linear', title: {display: true, text}, ticks});
  return chart(title, 260, () => ({
    type: 'line',
    data: {datasets: series.map(({name, values}, index) => ({
      label: name,
      data: values.map((y, x) => ({x: x + 1, y})),
      stepped: true,
      borderColor: colour(lineColours[index % lineColours.length]),
      backgroundColor: colour(lineColours[index % lineColours.length]),
    }))},
    options: {scales: {x: titled(xLabel, {precision: 0}), y: titled(yLabel, {})}},
  }));
}

function sectionOf(part) {
  const isWide = part.tiles.length > 0 || part.tables.some(({titles}) => titles.length > 4);
  return section({id: part.id, title: part.title, isWide},
    part.note && note(part.note),
    part.tiles.length ? tiles(part.tiles) : '',
    part.listing && element('pre', {}, part.listing),
    part.series.length ? lineChart(part) : '',
    ...part.tables.map(tableOf));
}

showPage(({title, sections}) => {
  document.title = `slto ${title}`;
  document.getElementById('output').textContent = title;
  return sections.map(sectionOf);
});
