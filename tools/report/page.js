// The report of one link, from the figures that Figures.cpp writes. Symbols stay in their columns,
// as there may be millions: a symbol is its row number. A moment is [milliseconds, resident bytes].

/* global format, counted, range, sum, element, note, section, tiles, table, colour, chart, axis,
   graphChart, showPage */
'use strict';

/** As Record::Fate. */
const Fate = {removed: 1, folded: 2, replicated: 3, owned: 4};

// What follows from the figures.

const isCompiledHere = job => job.loaded && !job.cached && !job.sent;
const duration = job => job.end[0] - job.start[0];
const nameOf = ({symbols}, row) => symbols.demangled[row] || symbols.name[row] || '(unnamed)';
const fileOf = ({symbols, files}, row) => files[symbols.file[row]] || '';
const withFate = ({symbols, rows}, fate) => rows.filter(row => symbols.fate[row] === fate);

/** Every symbol: the functions and then the variables, each from the largest down. */
function rowsBySize({size, isFunction}) {
  return range(size.length).sort((a, b) => isFunction[b] - isFunction[a] || size[b] - size[a]);
}

/** The jobs, each with the instructions that it owns and its largest function. */
function tallyJobs({jobs, symbols}, functions) {
  const tallied = jobs.map((job, id) => ({...job, id, instructions: 0, largest: -1}));
  for (const row of functions) {
    if (symbols.fate[row] !== Fate.owned)
      continue;
    const job = tallied[symbols.job[row]];
    job.instructions += symbols.size[row];
    if (job.largest < 0)
      job.largest = row;
  }
  return tallied;
}

function timePhases({start, phases}) {
  return phases.map((phase, i) => ({...phase, start: i ? phases[i - 1].end : start}));
}

/** The figures, with what several sections need of them. */
function study(figures) {
  const {symbols, start, phases} = figures;
  const rows = rowsBySize(symbols);
  const functions = rows.filter(row => symbols.isFunction[row] &&
    (symbols.fate[row] === Fate.owned || symbols.fate[row] === Fate.replicated));
  return {
    ...figures,
    rows,
    functions,
    jobs: tallyJobs(figures, functions),
    phases: timePhases(figures),
    end: phases.length ? phases[phases.length - 1].end : start,
  };
}

function describeJob(link, job) {
  const origin = job.cached ? 'from the cache' : job.sent ? 'compiled on a farm' : 'compiled';
  return [
    `Job ${job.id}, ${origin}`,
    ...job.loaded ? [`${format.time(duration(job))} in the linker`] : [],
    `${counted(job.instructions, 'instruction')}, and ${format.count(job.imported)} imported`,
    ...job.largest < 0 ? [] : [`Largest: ${nameOf(link, job.largest).slice(0, 60)}`],
  ];
}

/** Static functions of different files often share a name. Then only the file tells them apart. */
function describeStandIn(link, row) {
  const standIn = link.symbols.standIn[row];
  if (standIn < 0)
    return 'a literal or native symbol';
  const name = nameOf(link, standIn);
  return name === nameOf(link, row) ? `that of ${fileOf(link, standIn).split('/').pop()}` : name;
}

function describeFate(link, row) {
  const {fate, job} = link.symbols;
  switch (fate[row]) {
  case Fate.removed:
    return 'Removed';
  case Fate.folded:
    return `Folded into ${describeStandIn(link, row)}`;
  case Fate.replicated:
    return 'Copied into each job that uses it';
  default:
    return `Job ${job[row]}`;
  }
}

function symbolColumns(link) {
  const {name, size, isFunction} = link.symbols;
  const sizeOf = row => isFunction[row] ? `${format.count(size[row])} instr.`
                                        : format.bytes(size[row]);
  return {
    name: {title: 'Name', kind: 'name', text: row => nameOf(link, row)},
    symbol: {title: 'Symbol', kind: 'name', text: row => name[row]},
    file: {title: 'File', kind: 'path', text: row => fileOf(link, row)},
    fate: {title: 'Fate', kind: 'text', text: row => describeFate(link, row)},
    size: {title: 'Size', kind: 'number', text: sizeOf},
  };
}

// Headline figures.

function summarySection(link) {
  const {jobs, functions, symbols} = link;
  const cached = jobs.filter(job => job.cached).length;
  return section({id: 'summary', title: 'Summary', isWide: true}, tiles([
    ['Time in slto', format.time(link.end[0] - link.start[0]), counted(link.threads, 'thread')],
    ['Peak memory', format.bytes(link.peak), `budget ${format.bytes(link.budget)}`],
    ['Files', format.count(link.files.length), counted(link.rows.length, 'symbol')],
    ['Functions kept', format.count(functions.length),
     counted(sum(functions, row => symbols.size[row]), 'instruction')],
    ['Jobs', format.count(jobs.length), `${format.count(sum(jobs, job => job.imported))} ` +
     'instructions imported'],
    ['Cache hits', format.count(cached), `${format.percent(cached, jobs.length)} of jobs`],
  ]));
}

// The timeline.

const timeAxis = link => axis(format.time, Math.max(1, link.end[0]));
const lane = thread => `Thread ${thread + 1}`;

function bars(label, colourName, data) {
  return {
    label,
    data,
    backgroundColor: colour(colourName),
    borderColor: colour('card'),
    // Borders would hide bars that are only a pixel wide.
    borderWidth: data.length > 500 ? 0 : {right: 1},
    borderSkipped: false,
    grouped: false,
    barPercentage: 1,
  };
}

function timelineBars(link, loaded) {
  const span = (from, to) => job => ({x: [job[from][0], job[to][0]], y: lane(job.thread), job});
  const phases = link.phases.map(phase =>
    ({x: [phase.start[0], phase.end[0]], y: 'Phases', phase}));
  return [
    bars('Phase', 'grey', phases),
    bars('Loading', 'amber', loaded.map(span('start', 'afterLoading'))),
    bars('Compiling', 'blue', loaded.filter(isCompiledHere).map(span('afterLoading', 'end'))),
  ].filter(({data}) => data.length > 0);
}

/** Writes each phase's name on its bar, if it fits. */
function phaseNamer(phases) {
  function afterDatasetDraw({ctx}, {index, meta}) {
    if (index !== 0)
      return;
    ctx.save();
    Object.assign(ctx, {fillStyle: '#fff', textAlign: 'center', textBaseline: 'middle'});
    meta.data.forEach((bar, i) => {
      if (ctx.measureText(phases[i].name).width + 8 < bar.width)
        ctx.fillText(phases[i].name, (bar.base + bar.x) / 2, bar.y);
    });
    ctx.restore();
  }
  return {id: 'phaseNames', afterDatasetDraw};
}

function timelineChart(link, loaded) {
  const threads = [...new Set(loaded.map(job => job.thread))].sort((a, b) => a - b);
  const labels = ['Phases', ...threads.map(lane)];
  const height = 64 + labels.length * (labels.length > 9 ? 18 : 30);
  const label = ({raw: {job, phase}}) =>
    job ? describeJob(link, job) : `${phase.name}: ${format.time(duration(phase))}`;
  function onClick(_, [hit], {data}) {
    const job = hit && data.datasets[hit.datasetIndex].data[hit.index].job;
    if (job)
      searchFor(`job:${job.id}`);
  }
  return chart('Jobs on each thread over time', height, () => ({
    type: 'bar',
    data: {labels, datasets: timelineBars(link, loaded)},
    options: {
      indexAxis: 'y',
      scales: {x: timeAxis(link), y: {grid: {display: false}}},
      plugins: {tooltip: {callbacks: {label}}},
      onClick,
    },
    plugins: [phaseNamer(link.phases)],
  }));
}

function timelineSection(link) {
  const loaded = link.jobs.filter(job => job.loaded);
  const phases = link.phases.map(phase => `${phase.name} ${format.time(duration(phase))}`);
  const remarks = [
    `Phases: ${phases.join(', ')}.`,
    loaded.length ? 'Click a job to list its symbols.' : 'No job had to be loaded.',
    loaded.some(job => job.sent) ? 'Jobs that went to a farm show only their loading.' : '',
  ];
  return section({id: 'timeline', title: 'Timeline', isWide: true},
                 note(remarks.join(' ')), timelineChart(link, loaded));
}

// Memory.

const mebibyte = 2 ** 20;

function memorySamples({start, phases, jobs}) {
  const ofJobs = jobs.filter(job => job.loaded)
    .flatMap(job => [job.start, job.afterLoading, job.end]);
  return [start, ...phases.map(phase => phase.end), ...ofJobs]
    .filter(([, bytes]) => bytes > 0)
    .map(([time, bytes]) => ({x: time, y: bytes / mebibyte}))
    .sort((a, b) => a.x - b.x);
}

function line(label, colourName, data, style) {
  const paint = colour(colourName);
  return {label, data, borderColor: paint, backgroundColor: `${paint}30`, borderWidth: 1.5,
          pointRadius: 0, ...style};
}

function memoryChart(link, showsBudget) {
  const level = (label, colourName, bytes) => line(label, colourName,
    [0, Math.max(1, link.end[0])].map(x => ({x, y: bytes / mebibyte})), {borderDash: [5, 4]});
  const label = item => `${item.dataset.label}: ${format.bytes(item.parsed.y * mebibyte)}`;
  const title = ([item]) => format.time(item.parsed.x);
  return chart('Resident memory over time', 300, () => ({
    type: 'line',
    data: {datasets: [
      line('Resident', 'blue', memorySamples(link), {fill: true}),
      level('Peak', 'amber', link.peak),
      ...showsBudget ? [level('Budget', 'red', link.budget)] : [],
    ]},
    options: {
      parsing: false,
      interaction: {mode: 'nearest', intersect: false},
      scales: {x: timeAxis(link), y: {...axis(y => `${format.count(y)} MiB`), grace: '5%'}},
      plugins: {decimation: {enabled: true}, tooltip: {callbacks: {title, label}}},
    },
  }));
}

function memorySection(link) {
  const {peak, budget} = link;
  // A budget far above the peak would flatten the curve.
  const showsBudget = budget <= 3 * peak;
  return section({id: 'memory', title: 'Memory'},
    note('Resident size, sampled between phases and at each step of a job, so the peak may lie ' +
         `above the curve.${showsBudget ? '' : ' The budget is far above the chart.'}`),
    tiles([
      ['At the start', format.bytes(link.start[1])],
      ['Peak', format.bytes(peak)],
      ['Budget', format.bytes(budget)],
      ['Budget used', format.percent(peak, budget)],
    ]),
    memoryChart(link, showsBudget));
}

// The cluster graph.

/** Up to `limit` jobs, starting with those at the ends of the first edges. */
function firstJobs(jobs, edges, limit) {
  const ids = new Set();
  for (const [from, to] of edges)
    if (ids.size + 2 <= limit)
      ids.add(from).add(to);
  for (const {id} of jobs)
    if (ids.size < limit)
      ids.add(id);
  return [...ids].map(id => jobs[id]);
}

/** As much of the graph as can be read: the jobs with the heaviest edges, and those edges. */
function visibleGraph(link) {
  const byWeight = [...link.edges].sort((a, b) => b[2] - a[2]);
  const jobs = firstJobs(link.jobs, byWeight, 150);
  const nodeOf = new Map(jobs.map((job, node) => [job.id, node]));
  const edges = byWeight.filter(([from, to]) => nodeOf.has(from) && nodeOf.has(to))
    .slice(0, Math.max(60, 3 * jobs.length))
    .map(([from, to, weight]) => [nodeOf.get(from), nodeOf.get(to), weight]);
  return {jobs, edges};
}

function clusterSection(link) {
  const {metrics} = link;
  const {jobs, edges} = visibleGraph(link);
  const nodes = jobs.map(job => ({
    size: job.instructions,
    colour: job.cached ? 'green' : job.sent ? 'purple' : 'blue',
    describe: () => describeJob(link, job),
    choose: () => searchFor(`job:${job.id}`),
  }));
  const remarks = [
    'Circles are jobs, sized by instructions, and lines are their affinities.',
    jobs.length < link.jobs.length
      ? `These ${jobs.length} of ${counted(link.jobs.length, 'job')} have the heaviest edges.` : '',
    edges.length < link.edges.length
      ? `Their heaviest ${edges.length} edges are drawn, of ${format.count(link.edges.length)}.`
      : '',
    jobs.some(job => job.cached) ? 'Green jobs came from the cache.' : '',
    jobs.some(job => job.sent) ? 'Purple jobs went to a farm.' : '',
  ];
  return section({id: 'clusters', title: 'Clusters'},
    note(remarks.join(' ')),
    tiles([
      ['Modularity', format.ratio(metrics.modularity)],
      ['Relative density', format.ratio(metrics.relative_density)],
      ['Cut weight', format.count(metrics.cut_weight)],
      ['Cut share', format.percent(metrics.cut_share)],
      ['Balance', format.ratio(metrics.balance)],
    ]),
    graphChart('Jobs and the edges between them', 300, nodes, edges));
}

// Costs.

/** How to cost a function. Times can be compared only if this link has one for every job. */
function costModel({jobs, symbols}) {
  if (!jobs.every(isCompiledHere)) {
    return {
      costOf: row => symbols.size[row],
      columns: () => [],
      remark: 'By instructions: jobs from the cache or a farm have no compile time here.',
    };
  }
  function costOf(row) {
    const job = jobs[symbols.job[row]];
    return job && job.instructions ? duration(job) * symbols.size[row] / job.instructions : 0;
  }
  return {
    costOf,
    columns: timeOf =>
      [{title: 'Est. time', kind: 'number', text: row => format.time(timeOf(row))}],
    remark: 'An estimate: each job’s time is shared out by the instructions of its functions.',
  };
}

function functionSection(link, model) {
  const costs = new Float64Array(link.rows.length);
  link.functions.forEach(row => costs[row] = model.costOf(row));
  const {name, file, size} = symbolColumns(link);
  return section({id: 'functions', title: 'Costliest functions'},
    note(model.remark),
    table([name, file, size, ...model.columns(model.costOf)],
          [...link.functions].sort((a, b) => costs[b] - costs[a])));
}

function tallyFiles({files, functions, symbols}, costOf) {
  const tallied = files.map(path => ({path, functions: 0, instructions: 0, cost: 0}));
  for (const row of functions) {
    const file = tallied[symbols.file[row]];
    if (!file)
      continue;
    file.functions++;
    file.instructions += symbols.size[row];
    file.cost += costOf(row);
  }
  return tallied;
}

function fileSection(link, model) {
  const columns = [
    {title: 'File', kind: 'path', text: file => file.path},
    {title: 'Functions', kind: 'number', text: file => format.count(file.functions)},
    {title: 'Instructions', kind: 'number', text: file => format.count(file.instructions)},
    ...model.columns(file => file.cost),
  ];
  return section({id: 'files', title: 'Costliest files'},
    note('The sum over the functions that were kept from each file.'),
    table(columns, tallyFiles(link, model.costOf).sort((a, b) => b.cost - a.cost)));
}

// What was removed and folded, and the cache.

function symbolTiles({symbols}, rows) {
  const functions = rows.filter(row => symbols.isFunction[row]);
  const variables = rows.filter(row => !symbols.isFunction[row]);
  return tiles([
    ['Functions', format.count(functions.length)],
    ['Instructions', format.count(sum(functions, row => symbols.size[row]))],
    ['Variables', format.count(variables.length)],
    ['Data', format.bytes(sum(variables, row => symbols.size[row]))],
  ]);
}

function removedSection(link) {
  const rows = withFate(link, Fate.removed);
  const {name, file, size} = symbolColumns(link);
  return section({id: 'removed', title: 'Removed'},
    note('Definitions that nothing live uses. What jobs remove as they optimize is not counted.'),
    symbolTiles(link, rows), table([name, file, size], rows));
}

function foldedSection(link) {
  const rows = withFate(link, Fate.folded);
  const {name, size} = symbolColumns(link);
  const into = {title: 'Folded into', kind: 'name', text: row => describeStandIn(link, row)};
  return section({id: 'folded', title: 'Folded'},
    note('Definitions whose uses go to an identical one.'),
    symbolTiles(link, rows), table([name, into, size], rows));
}

function cacheSection({jobs}) {
  function tile(label, test) {
    const chosen = jobs.filter(test);
    return [label, format.count(chosen.length),
            counted(sum(chosen, job => job.instructions), 'instruction')];
  }
  return section({id: 'cache', title: 'Cache', isWide: true},
    note('Where each job’s object came from. Some jobs have to be loaded to find their key.'),
    tiles([
      tile('Hits without loading', job => job.cached && !job.loaded),
      tile('Hits after loading', job => job.cached && job.loaded),
      tile('Compiled here', job => !job.cached && !job.sent),
      tile('Compiled on a farm', job => !job.cached && job.sent),
    ]));
}

// Search.

/** A test of whether a symbol matches one word of a query. */
function matcher({symbols, files}, word) {
  if (/^job:\d+$/.test(word)) {
    const job = Number(word.slice('job:'.length));
    return row => symbols.job[row] === job;
  }
  const pattern = new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
  const fileMatches = files.map(path => pattern.test(path));
  return row => fileMatches[symbols.file[row]] || pattern.test(symbols.name[row]) ||
    pattern.test(symbols.demangled[row]);
}

/** The symbols that match every word. Those whose name is the whole query come first. */
function findSymbols(link, query) {
  const {name, demangled} = link.symbols;
  const tests = query.split(/\s+/).map(word => matcher(link, word));
  const none = 0, partial = 1, exact = 2;
  // Names are read several times faster in their own order than in that of `rows`.
  const matches = new Uint8Array(name.length).map((_, row) => {
    if (name[row] === query || demangled[row] === query)
      return exact;
    return tests.every(test => test(row)) ? partial : none;
  });
  const matching = kind => link.rows.filter(row => matches[row] === kind);
  return matching(exact).concat(matching(partial));
}

function searchResults(link, query) {
  if (!query)
    return [];
  const rows = findSymbols(link, query);
  return [note(`${counted(rows.length, 'symbol')} for “${query}”`),
          table(Object.values(symbolColumns(link)), rows, 20)];
}

function searchSection(link) {
  const results = element('div', {id: 'results'});
  const input = element('input', {
    id: 'query',
    type: 'search',
    spellcheck: false,
    ariaLabel: 'Search',
    placeholder: 'Parts of mangled names, demangled names or files, or job:NUMBER',
  });
  const search = () => results.replaceChildren(...searchResults(link, input.value.trim()));
  let timer = 0;
  input.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(search, 150);
  };
  return section({id: 'search', title: 'Search', isWide: true}, input, results);
}

function searchFor(query) {
  const input = document.getElementById('query');
  input.value = query;
  input.dispatchEvent(new Event('input'));
  document.getElementById('search').scrollIntoView();
}

showPage(figures => {
  const link = study(figures);
  const model = costModel(link);
  document.title = `${link.output} – slto report`;
  document.getElementById('output').textContent = link.output;
  return [
    summarySection(link),
    timelineSection(link),
    memorySection(link),
    clusterSection(link),
    functionSection(link, model),
    fileSection(link, model),
    removedSection(link),
    foldedSection(link),
    cacheSection(link),
    searchSection(link),
  ];
});
