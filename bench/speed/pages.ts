const range = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

const rows = (count: number) =>
  `<table>${range(count)
    .map(
      (n) =>
        `<tr><td><input type=checkbox aria-label="Mark item ${n}"><td><a href="/items/${n}">Item ${n}</a><td>${n * 7} in stock<td><button type=button>Details</button>`,
    )
    .join('')}</table>`;

/** The 88 controls that stand around each task, as on an ordinary application's page. */
const around = (main: string, items = 25) =>
  `<title>Shop</title><nav>${range(13)
    .map((n) => `<a href="/section/${n}">Section ${n}</a>`)
    .join(' ')}</nav><main>${main}${rows(items)}</main>`;

export const WIZARD_STEPS = 20;

export const wizard = ({ items = 25, steps = WIZARD_STEPS } = {}) =>
  around(
    `<section id=panel></section><script>
  let step = 1;
  function draw() {
    panel.innerHTML = step > ${steps} ? '<h1>Finished</h1>'
      : '<h1>Step ' + step + '</h1><p>About part ' + step + '</p><button type=button>Next</button>';
    if (step > ${steps}) report('finished');
  }
  panel.onclick = (event) => { if (event.target.matches('button')) { step++; draw(); } };
  draw();</script>`,
    items,
  );

export const FORM = around(`<form method=post action=/saved>
  ${['Name', 'Email', 'Street', 'City', 'Postcode'].map((name) => `<label>${name} <input name=${name}></label>`).join('')}
  <label>Country <select name=Country><option>Chile<option>Portugal<option>Kenya</select></label>
  <label><input type=checkbox name=News> Newsletter</label><button>Save</button></form>`);

export const LARGE = `<title>Stock</title>${rows(3000)}`;
