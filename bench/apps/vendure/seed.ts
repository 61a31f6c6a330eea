export const ACCOUNT = { identifier: 'ann', password: 'correct-horse-9' };

/** A shop for kitchen goods. Records come in near twins. It runs inside the server, as `app`. */
export const SEED = `
const get = (name) => app.get(vendure[name]);
const named = (name, more) => [{ languageCode: 'en', name, ...more }];
const slugOf = (name) => name.toLowerCase().replace(/\\W+/g, '-');
await get('Populator').populateInitialData({
  defaultLanguage: 'en', defaultZone: 'Europe', collections: [],
  countries: [['Portugal', 'PT'], ['Germany', 'DE'], ['Austria', 'AT'], ['Norway', 'NO'], ['Australia', 'AU', 'Oceania'], ['New Zealand', 'NZ', 'Oceania']]
    .map(([name, code, zone = 'Europe']) => ({ name, code, zone })),
  taxRates: [{ name: 'Standard Tax', percentage: 20 }, { name: 'Reduced Tax', percentage: 7 }],
  shippingMethods: [{ name: 'Standard Shipping', price: 500 }, { name: 'Express Shipping', price: 1200 }],
  paymentMethods: [{ name: 'Bank transfer', handler: { code: 'dummy-payment-handler', arguments: [{ name: 'automaticSettle', value: 'true' }] } }],
});
const user = await get('TransactionalConnection').rawConnection.getRepository(vendure.User)
  .findOne({ where: { id: 1 }, relations: { roles: { channels: true } } });
const ctx = await get('RequestContextService').create({ apiType: 'admin', user });
await get('GlobalSettingsService').updateSettings(ctx, { outOfStockThreshold: 2 });
await get('StockLocationService').create(ctx, { name: 'Market stall', description: 'Saturdays only' });

for (const [name, values] of [['Material', ['Steel', 'Wood', 'Ceramic']], ['Brand', ['Norda', 'Casa Verde']]]) {
  const facet = await get('FacetService').create(ctx, { code: slugOf(name), isPrivate: false, translations: named(name) });
  for (const value of values) {
    await get('FacetValueService').create(ctx, facet, { code: slugOf(value), translations: named(value) });
  }
}
for (const [name, sku, price, stockOnHand, material, description, enabled = true] of [
  ['Chef Knife', 'KN-200', 4900, 35, 1, 'Forged in Solingen, with a blade of 20 cm.'],
  ['Bread Knife', 'KN-310', 3200, 18, 1, 'A serrated blade.'],
  ['Oak Cutting Board', 'CB-OAK', 2750, 42, 2, 'Oil it once a month.'],
  ['Olive Cutting Board', 'CB-OLV', 3900, 9, 2, 'Cut from one piece.'],
  ['Espresso Cup', 'CP-060', 650, 120, 3, 'Holds 60 ml.'],
  ['Teapot', 'TP-100', 2400, 27, 3, 'Holds one litre.'],
  ['Teapot (sample)', 'TP-000', 1000, 1, 3, 'Not for sale.'],
  ['Pepper Mill', 'PM-150', 1850, 54, 2, 'A ceramic grinder.', false],
]) {
  const { id } = await get('ProductService').create(ctx, { enabled, facetValueIds: [material],
    translations: named(name, { slug: slugOf(name), description: '<p>' + description + '</p>' }) });
  await get('ProductVariantService').create(ctx, [{ productId: id, sku, price, taxCategoryId: 1, translations: named(name),
    stockLevels: [{ stockLocationId: 1, stockOnHand }] }]);
}
for (const name of ['Knives', 'Gifts', 'Gifts 2019']) {
  await get('CollectionService').create(ctx, { filters: [], translations: named(name, { slug: slugOf(name), description: '' }) });
}

const addresses = [];
for (const [fullName, phoneNumber, city, countryCode] of [
  ['Helen Marsh', '555 0141', 'Porto', 'PT'], ['Helena March', '555 0172', 'Graz', 'AT'], ['Omar Aziz', '555 0113', 'Bremen', 'DE'],
  ['Luca Conti', '555 0164', 'Bergen', 'NO'], ['Lucia Conte', '555 0195', 'Lisbon', 'PT'], ['Grace Obi', '', 'Kiel', 'DE'], ['Test Buyer', '', 'Oslo', 'NO'],
]) {
  const [firstName, lastName] = fullName.split(' ');
  const emailAddress = fullName.toLowerCase().replace(' ', '.') + '@example.com';
  const { id } = await get('CustomerService').create(ctx, { firstName, lastName, phoneNumber, emailAddress });
  addresses[id] = { fullName, streetLine1: id * 3 + ' Mill Lane', city, postalCode: '410' + id, countryCode };
  await get('CustomerService').createAddress(ctx, id, { ...addresses[id], defaultShippingAddress: true, defaultBillingAddress: true });
}
for (const [name, customerIds] of [['Wholesale', [3, 4]], ['Staff', [6]]]) {
  await get('CustomerGroupService').create(ctx, { name, customerIds });
}
for (const [name, couponCode, discount, enabled] of [['Spring sale', 'BLOOM10', 10, true], ['Spring sale 2019', 'BLOOM19', 15, false], ['Welcome offer', 'HELLO5', 5, true]]) {
  await get('PromotionService').createPromotion(ctx, { enabled, couponCode, conditions: [], translations: named(name, { description: '' }),
    actions: [{ code: 'order_percentage_discount', arguments: [{ name: 'discount', value: String(discount) }] }] });
}

const orders = get('OrderService');
for (const [customer, variant, quantity, shipping] of [[1, 1, 1, 1], [3, 5, 12, 2], [5, 6, 2, 1], [3, 3, 3, 1]]) {
  await get('TransactionalConnection').withTransaction(ctx, async (ctx) => {
    const { id } = await orders.create(ctx);
    await orders.addCustomerToOrder(ctx, id, await get('CustomerService').findOne(ctx, customer));
    await orders.addItemToOrder(ctx, id, variant, quantity);
    await orders.setShippingAddress(ctx, id, addresses[customer]);
    await orders.setShippingMethod(ctx, id, [shipping]);
    await orders.transitionToState(ctx, id, 'ArrangingPayment');
    const paid = await orders.addPaymentToOrder(ctx, id, { method: 'bank-transfer', metadata: {} });
    if (paid.errorCode) throw new Error(paid.message);
  });
}
await get('TransactionalConnection').rawConnection.query(
  \`UPDATE "order" SET code = 'K' || 1000 + id, "orderPlacedAt" = timestamp '2025-03-03 10:00' + id * interval '2 days'\`);
`;
