export const PRODUCTS = '/admin/content/products';
export const ORDERS = '/admin/content/orders';
export const SUPPLIERS = '/admin/content/suppliers';
export const USERS = '/admin/users';
export const SETTINGS = '/admin/settings/project';
