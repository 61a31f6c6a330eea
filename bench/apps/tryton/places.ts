export const HOME = '/#office';

/** The list of a model, or one of its records. */
const place = (model: string, name: string) => (id?: number) =>
  `${HOME}/model/${model}${id ? `/${id}` : ''};name=${encodeURIComponent(`"${name}"`)}`;

export const parties = place('party.party', 'Parties');
export const categories = place('party.category', 'Categories');
export const products = place('product.template', 'Products');
export const sales = place('sale.sale', 'Sales');
