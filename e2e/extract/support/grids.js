import {
  elementScroll,
  observeElementOffset,
  observeElementRect,
  Virtualizer,
} from '@tanstack/virtual-core';
import { AllCommunityModule, createGrid, ModuleRegistry } from 'ag-grid-community';
import DataTable from 'datatables.net';

const FIELDS = ['Name', 'City', 'Code'];
ModuleRegistry.registerModules([AllCommunityModule]);

window.agGrid = (root, rowData, options = {}) => {
  root.style.height = '500px';
  const columnDefs = FIELDS.map((field, at) => ({ field, pinned: options.pins && at === 0 }));
  createGrid(root, { columnDefs, rowData, ...options.grid });
};

window.dataTable = (root, data, options = {}) => {
  const columns = FIELDS.map((title) => ({ title, data: title }));
  new DataTable(root.appendChild(document.createElement('table')), {
    data,
    columns,
    order: [],
    ...options,
  });
};

/** With `measures`, rows differ in height and carry their index, as the library then requires. */
window.virtualList = (root, records, { measures = false } = {}) => {
  root.style.cssText = 'height: 400px; overflow: auto';
  const sizer = root.appendChild(document.createElement('div'));
  const drawn = new Map();
  const make = (index) => {
    const row = document.createElement('div');
    row.className = 'person';
    row.style.cssText = `position: absolute; top: 0; height: ${measures ? 25 + (index % 4) * 15 : 30}px`;
    row.innerHTML = FIELDS.map(
      (name) => `<span class="${name.toLowerCase()}">${records[index][name]}</span>`,
    ).join(' ');
    drawn.set(index, sizer.appendChild(row));
    if (measures) {
      row.dataset.index = index;
      queueMicrotask(() => list.measureElement(row));
    }
    return row;
  };
  const draw = () => {
    const items = list.getVirtualItems();
    sizer.style.cssText = `position: relative; height: ${list.getTotalSize()}px`;
    for (const [index, row] of drawn) {
      if (!items.some((item) => item.index === index)) {
        row.remove();
        drawn.delete(index);
      }
    }
    for (const { index, start } of items) {
      (drawn.get(index) ?? make(index)).style.transform = `translateY(${start}px)`;
    }
  };
  const list = new Virtualizer({
    count: records.length,
    getScrollElement: () => root,
    estimateSize: () => 30,
    overscan: 3,
    scrollToFn: elementScroll,
    observeElementRect,
    observeElementOffset,
    onChange: draw,
  });
  list._didMount();
  list._willUpdate();
  draw();
};
