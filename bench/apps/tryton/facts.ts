import type { Facts } from '../app';
import { queryFacts } from '../sqlite';

const TABLES = `account_invoice account_invoice_payment_term company_company company_employee
  ir_attachment ir_ui_menu_favorite ir_ui_view_search party_address party_category
  party_configuration party_contact_mechanism party_identifier party_party product_category
  product_configuration product_identifier product_product product_template product_uom res_user
  sale_line sale_sale stock_move`.split(/\s+/);

const links = (table: string, from: string, to: string) =>
  `SELECT ${from} AS id, group_concat(${to}) AS ids FROM "${table}" GROUP BY 1`;

const QUERIES = {
  ...Object.fromEntries(TABLES.map((table) => [table, `SELECT * FROM ${table}`])),
  categories_of: links('party_category_rel', 'party', 'category'),
  product_categories_of: links('product_template-product_category', 'template', 'category'),
  price: 'SELECT template AS id, cast(list_price AS real) AS list FROM product_list_price',
  cost: 'SELECT product AS id, nullif(cast(cost_price AS real), 0) AS price FROM product_cost_price',
  language: 'SELECT party AS id, lang FROM party_party_lang',
  terms:
    'SELECT party AS id, customer_payment_term, supplier_payment_term FROM party_party_payment_term',
  selling:
    'SELECT id, sale_invoice_method, sale_shipment_method FROM sale_configuration_sale_method',
  note: 'SELECT id, resource, message FROM ir_note',
};

/** Without times, and without what is empty, since a saved form turns null into ''. */
export async function readFacts(database: string): Promise<Facts> {
  const facts = Object.entries(await queryFacts(database, QUERIES));
  return Object.fromEntries(
    facts.filter(
      ([key, value]) =>
        value !== null &&
        value !== '' &&
        !/\/(?:(?:create|write)_(?:date|uid)|\w+_cache)$/.test(key),
    ),
  );
}
