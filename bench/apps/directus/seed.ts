const choices = (...texts: string[]) =>
  JSON.stringify({ choices: texts.map((text) => ({ text, value: text })) });

/** A garden shop's back office. Records come in near twins, and the products fill two pages. */
export const SEED = `
CREATE TABLE suppliers (id serial PRIMARY KEY, name varchar(255), city varchar(255),
  email varchar(255), phone varchar(255), notes text);
CREATE TABLE products (id serial PRIMARY KEY, name varchar(255), status varchar(255) DEFAULT 'Draft',
  category varchar(255), supplier integer REFERENCES suppliers ON DELETE SET NULL, price real,
  stock integer, featured boolean DEFAULT false, description text);
CREATE TABLE orders (id serial PRIMARY KEY, reference varchar(255), customer varchar(255),
  status varchar(255) DEFAULT 'New', total real, delivery_date date, notes text);

INSERT INTO suppliers (name, city, email, phone, notes) VALUES
  ('Greenleaf Nursery', 'Utrecht', 'sales@greenleaf.test', '555 0110', 'They deliver on Tuesdays. The minimum order is 250 euros.'),
  ('Greenleaf Tools', 'Sheffield', 'tools@greenleaf.test', '555 0111', NULL),
  ('Terra Pottery', 'Faenza', 'ciao@terra.test', '555 0123', 'Closed in August.'),
  ('Nordic Seeds', 'Malmo', 'post@nordic.test', '555 0134', NULL),
  ('Old Mill Timber', 'Ghent', 'yard@oldmill.test', '555 0145', NULL);
INSERT INTO products (name, status, category, supplier, price, stock) VALUES
  ('Watering can 5 L', 'Published', 'Tools', 2, 14.5, 32), ('Watering can 10 L', 'Published', 'Tools', 2, 21, 18),
  ('Hand trowel', 'Published', 'Tools', 2, 8.25, 64), ('Pruning shears', 'Published', 'Tools', 2, 27, 11),
  ('Hedge shears', 'Draft', 'Tools', 2, 39, 7), ('Clay pot small', 'Published', 'Pots', 3, 3.5, 140),
  ('Clay pot large', 'Published', 'Pots', 3, 12, 55), ('Glazed planter', 'Draft', 'Pots', 3, 46, 9),
  ('Lemon tree', 'Published', 'Plants', 1, 59, 6), ('Olive tree', 'Published', 'Plants', 1, 89, 4),
  ('Lavender', 'Published', 'Plants', 1, 6.5, 75), ('Bird feeder', 'Draft', 'Tools', 2, 17, 23);
INSERT INTO products (name, status, category, supplier, price, stock)
SELECT name || ' seeds', 'Published', 'Seeds', 4, 2.75, 200 + at FROM unnest(ARRAY['Basil', 'Beetroot',
  'Carrot', 'Chilli', 'Chive', 'Cucumber', 'Dill', 'Fennel', 'Kale', 'Leek', 'Lettuce', 'Parsley',
  'Pea', 'Radish', 'Spinach', 'Sunflower', 'Tomato']) WITH ORDINALITY seed(name, at);
INSERT INTO products (name, status, category, supplier, price, stock) VALUES
  ('Wheelbarrow', 'Published', 'Tools', 2, 119, 3);
UPDATE products SET description = 'Bring it indoors below 5 degrees. Feed it monthly.' WHERE id = 9;
INSERT INTO orders (reference, customer, status, total, delivery_date) VALUES
  ('A-1041', 'Helen Marsh', 'Shipped', 73.5, '2040-04-02'), ('A-1042', 'Omar Aziz', 'Paid', 119, '2040-04-05'),
  ('A-1043', 'Helena March', 'New', 24, '2040-04-09'), ('A-1044', 'Luca Conti', 'Paid', 178, '2040-04-11'),
  ('A-1045', 'Sofia Lind', 'Cancelled', 46, NULL), ('A-1046', 'Omar Aziz', 'New', 35.5, '2040-04-16'),
  ('A-1047', 'Grace Obi', 'Paid', 62, '2040-04-18'), ('A-1048', 'Test Customer', 'New', 1, NULL);

INSERT INTO directus_collections (collection, icon, display_template, sort) VALUES
  ('products', 'sell', '{{name}}', 1), ('orders', 'receipt', '{{reference}}', 2),
  ('suppliers', 'store', '{{name}}', 3);
UPDATE directus_collections SET archive_field = 'status', archive_value = 'Archived',
  unarchive_value = 'Draft' WHERE collection = 'products';
INSERT INTO directus_fields (collection, field, sort, hidden, readonly, width, interface)
SELECT table_name, column_name, ordinal_position, column_name = 'id', column_name = 'id',
  CASE data_type WHEN 'text' THEN 'full' ELSE 'half' END,
  CASE data_type WHEN 'text' THEN 'input-multiline' WHEN 'boolean' THEN 'boolean'
    WHEN 'date' THEN 'datetime' ELSE 'input' END
FROM information_schema.columns WHERE table_name IN ('products', 'orders', 'suppliers');
UPDATE directus_fields SET interface = 'select-dropdown', options = column3::json FROM (VALUES
  ('products', 'status', '${choices('Published', 'Draft', 'Archived')}'),
  ('products', 'category', '${choices('Tools', 'Pots', 'Plants', 'Seeds', 'Wildlife')}'),
  ('orders', 'status', '${choices('New', 'Paid', 'Shipped', 'Cancelled')}')) seed
WHERE (collection, field) = (column1, column2);
UPDATE directus_fields SET interface = 'select-dropdown-m2o', special = 'm2o',
  display = 'related-values', display_options = '{"template": "{{name}}"}' WHERE field = 'supplier';
INSERT INTO directus_relations (many_collection, many_field, one_collection)
VALUES ('products', 'supplier', 'suppliers');
INSERT INTO directus_presets (collection, layout, layout_query)
SELECT column1, 'tabular', json_build_object('tabular', json_build_object('fields', column2)) FROM (VALUES
  ('products', ARRAY['name', 'status', 'category', 'price', 'stock']),
  ('orders', ARRAY['reference', 'customer', 'status', 'total', 'delivery_date']),
  ('suppliers', ARRAY['name', 'city', 'email', 'phone'])) seed;

INSERT INTO directus_roles (id, name) VALUES (gen_random_uuid(), 'Editor'), (gen_random_uuid(), 'Warehouse');
UPDATE directus_users SET first_name = 'Ann', last_name = 'Adler', location = 'Bristol';
INSERT INTO directus_users (id, first_name, last_name, email, title, role)
SELECT gen_random_uuid(), column1, column2, lower(column1) || '@example.com', column3, id FROM (VALUES
  ('Nina', 'Petrov', 'Copywriter', 'Editor'), ('Nino', 'Petri', 'Driver', 'Warehouse'),
  ('Sam', 'Whitlock', 'Stock keeper', 'Warehouse')) seed JOIN directus_roles ON name = column4;
-- With no owner, a dialog about the licence covers every page.
INSERT INTO directus_settings (id) VALUES (1) ON CONFLICT DO NOTHING;
UPDATE directus_settings SET project_name = 'Fern and Spade', project_owner = 'ann@example.com';
`;
