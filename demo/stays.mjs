export const STAYS = [
  { name: 'Alfama Loft', city: 'Lisbon', about: 'Rooftop terrace above the old town', price: 96 },
  { name: 'Casa do Rio', city: 'Lisbon', about: 'Tiled townhouse by the river', price: 118 },
  { name: 'Belém Garden Rooms', city: 'Lisbon', about: 'Quiet rooms, lemon trees', price: 84 },
  { name: 'Ribeira House', city: 'Porto', about: 'Balcony over the Douro', price: 102 },
  { name: 'Kamo Machiya', city: 'Kyoto', about: 'Wooden house with a moss garden', price: 140 },
  { name: 'Patio Azul', city: 'Oaxaca', about: 'Courtyard rooms near the market', price: 67 },
].map((stay, id) => ({ ...stay, id }));
