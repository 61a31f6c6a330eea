export const ACCOUNT = { name: 'ann', password: 'amber-fjord-92' };

/** The sales office of a furniture dealer. Records come in near twins. */
export const SEED = `
from datetime import date
from decimal import Decimal
from proteus import Model, Wizard, config

client = config.set_trytond('sqlite:///office')
def make(model, **values):
    record = Model.get(model)(**values)
    record.save()
    return record
def find(model, **values):
    return Model.get(model).find([(name, '=', value) for name, value in values.items()])[0]

for item in Model.get('ir.module.config_wizard.item').find([]):
    item.state = 'done'
    item.save()
euro = make('currency.currency', name='Euro', code='EUR', symbol='€')
countries = {code: make('country.country', name=name, code=code) for code, name in [('IE', 'Ireland'), ('NL', 'Netherlands'), ('DE', 'Germany')]}
company = make('company.company', party=make('party.party', name='Linden Office Supplies'), currency=euro)
ann = make('res.user', name='Ann Adler', login='${ACCOUNT.name}', password='${ACCOUNT.password}', email='ann@example.com', language=find('ir.lang', code='en'))
ann.groups.extend(find('res.group', name=name) for name in ['Sales', 'Sales Administrator', 'Party Administration', 'Product Administration'])
for user in [ann, find('res.user', login='admin')]:
    user.companies.append(find('company.company', id=company.id))
    user.company = company
    user.save()
client._context = Model.get('res.user').get_preferences(True, {})
chart = Wizard('account.create_chart')
chart.execute('account')
chart.form.account_template, chart.form.company = find('account.account.template', parent=None), company
chart.execute('create_account')
accounts = {kind: find('account.account', name=f'Main {kind.title()}') for kind in ['receivable', 'payable', 'revenue', 'expense']}
chart.form.account_receivable, chart.form.account_payable = accounts['receivable'], accounts['payable']
chart.execute('create_properties')
terms = {}
for days in [14, 30, 60]:
    terms[days] = term = Model.get('account.invoice.payment_term')(name=f'Net {days} days')
    term.lines.new(type='remainder').relativedeltas.new(days=days)
    term.save()
settings = Model.get('sale.configuration')(1)
settings.sale_invoice_method = settings.sale_shipment_method = 'manual'
settings.save()

for name in ['Schools', 'Hotels', 'Practices', 'Trade Fair 2019', 'Trade Fair 2025']:
    make('party.category', name=name)
parties = {}
for name, street, code, city, country, phone, email, category in [
    ('Harbour Hotel', '4 Quay Street', 'H91 X2C4', 'Galway', 'IE', '091 555 0141', 'desk@harbourhotel.example', 'Hotels'),
    ('Harbour Hostel', '19 Dock Road', 'T12 F8K2', 'Cork', 'IE', '021 555 0172', 'stay@harbourhostel.example', None),
    ('Meyer Dental', 'Lindenweg 8', '28195', 'Bremen', 'DE', '0421 555 0113', 'praxis@meyerdental.example', 'Practices'),
    ('Meijer Design', 'Oudegracht 52', '3511 AS', 'Utrecht', 'NL', '030 555 0186', 'studio@meijerdesign.example', None),
    ('Oakfield Primary School', '2 Church Lane', 'V94 T6P1', 'Limerick', 'IE', '061 555 0127', 'office@oakfieldprimary.example', 'Schools'),
    ('Oakfield College', '70 Station Road', 'F91 D3R5', 'Sligo', 'IE', '071 555 0158', 'bursar@oakfieldcollege.example', None),
    ('Novak Bakery', '11 Mill Street', 'R95 K7W3', 'Kilkenny', 'IE', '056 555 0139', 'hello@novakbakery.example', None),
    ('Novak Books', '36 High Street', 'Y35 A9N6', 'Wexford', 'IE', '053 555 0194', 'shop@novakbooks.example', None),
]:
    parties[name] = party = Model.get('party.party')(name=name)
    address, = party.addresses
    address.street, address.postal_code, address.city, address.country = street, code, city, countries[country]
    party.contact_mechanisms.new(type='phone', value=phone)
    party.contact_mechanisms.new(type='email', value=email)
    if category:
        party.categories.append(find('party.category', name=category))
    party.save()

goods = make('product.category', name='Goods', accounting=True, account_revenue=accounts['revenue'], account_expense=accounts['expense'])
unit = find('product.uom', name='Unit')
products = {}
for name, code, price, about in [
    ('Desk Lamp', 'LA-110', 34, 'Warm white LED. The guarantee lasts 3 years.'),
    ('Floor Lamp', 'LA-240', 89, 'Linen shade. The guarantee lasts 2 years.'),
    ('Office Chair', 'CH-300', 149, 'Mesh back, made in Portugal.'),
    ('Office Chair Plus', 'CH-350', 219, 'With a headrest, made in Denmark.'),
    ('Standing Desk', 'DE-500', 480, 'Electric, with an oak top.'),
    ('Whiteboard', 'WB-120', 62, 'Magnetic, with a pen tray.'),
    ('Fax Paper', 'PA-010', 7, 'A thermal roll.'),
    ('Copy Paper', 'PA-020', 5, 'A ream of A4.'),
]:
    template = make('product.template', name=name, code=code, type='goods', default_uom=unit, salable=True, list_price=Decimal(price), account_category=goods)
    products[name], = template.products
    products[name].description = about
    products[name].save()

for party, reference, about, day, term, steps, lines in [
    ('Harbour Hotel', 'PO-7731', 'Lobby lighting', 3, 30, 'quote confirm', {'Floor Lamp': 6, 'Desk Lamp': 2}),
    ('Oakfield College', 'PO-2208', 'Library desks', 6, 60, 'quote', {'Standing Desk': 4, 'Office Chair': 9}),
    ('Oakfield Primary School', 'PO-5140', 'Classroom boards', 10, 30, 'quote', {'Whiteboard': 7}),
    ('Meyer Dental', 'PO-9015', 'Waiting room', 12, 14, 'quote', {'Office Chair': 5}),
    ('Meijer Design', 'PO-9051', 'Studio chairs', 17, 14, '', {'Office Chair Plus': 3}),
    ('Harbour Hotel', 'PO-7790', 'Reception stationery', 19, 30, '', {'Copy Paper': 40}),
    ('Harbour Hostel', 'PO-3362', 'Reading lights', 24, 14, '', {'Desk Lamp': 12}),
]:
    sale = Model.get('sale.sale')(party=parties[party], reference=reference, description=about, sale_date=date(2025, 3, day))
    sale.payment_term = terms[term]
    for name, quantity in lines.items():
        line = sale.lines.new()
        line.product, line.quantity = products[name], quantity
    if about == 'Library desks':
        sale.comment = 'Deliver to the east gate, and ask for Mr Brennan.'
    sale.save()
    for step in steps.split():
        sale.click(step)
`;
