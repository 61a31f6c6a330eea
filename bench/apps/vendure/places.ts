export const DASHBOARD = '/admin/';
export const PRODUCTS = '/admin/catalog/products';
export const FACETS = '/admin/catalog/facets';
export const COLLECTIONS = '/admin/catalog/collections';
export const ORDERS = '/admin/orders';
export const CUSTOMERS = '/admin/customer/customers';
export const PROMOTIONS = '/admin/marketing/promotions';
export const COUNTRIES = '/admin/settings/countries';
export const TAX_RATES = '/admin/settings/tax-rates';
export const SETTINGS = '/admin/settings/global-settings';

export const variant = (id: number) => `${PRODUCTS}/${id}/variants/${id}`;
