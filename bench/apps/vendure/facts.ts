import type { Facts } from '../app';

const TABLES =
  `address administrator api_key asset channel collection collection_translation customer
  customer_group facet facet_translation facet_value facet_value_translation fulfillment global_settings
  order order_line payment payment_method payment_method_translation product product_option
  product_option_group product_translation product_variant product_variant_price
  product_variant_translation promotion promotion_translation refund region region_translation role
  seller shipping_method shipping_method_translation stock_level stock_location surcharge tag
  tax_category tax_rate zone`.split(/\s+/);

const links = (table: string, from: string, to: string) =>
  `SELECT "${from}Id" AS id, string_agg("${to}Id"::text, ',' ORDER BY "${to}Id") AS ids FROM ${table} GROUP BY 1`;

export const QUERIES = {
  ...Object.fromEntries(TABLES.map((table) => [table, `SELECT * FROM public."${table}"`])),
  groups_of: links('customer_groups_customer_group', 'customer', 'customerGroup'),
  facets_of: links('product_facet_values_facet_value', 'product', 'facetValue'),
  variant_facets_of: links(
    'product_variant_facet_values_facet_value',
    'productVariant',
    'facetValue',
  ),
  countries_of: links('zone_members_region', 'zone', 'region'),
  roles_of: links('user_roles_role', 'user', 'role'),
  password: 'SELECT "userId" AS id, "passwordHash" AS hash FROM authentication_method',
  note: `SELECT row_number() OVER (ORDER BY id) AS id, data::json->>'note' AS text, "isPublic",
    "customerId", "orderId" FROM history_entry WHERE type LIKE '%NOTE'`,
};

/** Without times, and without what is empty, since a saved form turns null into ''. */
export function keepFacts(facts: Facts): Facts {
  return Object.fromEntries(
    Object.entries(facts).filter(
      ([key, value]) => value !== null && value !== '' && !/\/(?:created|updated)At$/.test(key),
    ),
  );
}
