import { expect, test } from 'vitest';
import { inEnglish } from '../translate-goal';

const english = (goal: string) => inEnglish(goal).replace(/[\uE000\uE001]/g, '"');

test.each([
  ['Ändere meine E-Mail-Adresse auf ann@example.test', 'change my email to "ann@example.test"'],
  [
    'Bitte benenne das Projekt Garten in Haus und Hof um',
    'rename the project Garten to "Haus und Hof"',
  ],
  [
    'Erstelle ein Ticket mit dem Titel Die Tür klemmt und der Beschreibung Seit Montag',
    'create a ticket with the title "Die Tür klemmt" and the description "Seit Montag"',
  ],
  [
    'Gib Porto in Stadt ein und klicke auf Speichern',
    'type "Porto" in city, then click "Speichern"',
  ],
  ['Wie viele Bestellungen gibt es?', 'how many orders are there'],
  ['Ajoute un participant nommé Camille', 'add a participant called "Camille"'],
  [
    "Change l'adresse de Bob en 3 rue de la Paix",
    'change the address of Bob to "3 rue de la Paix"',
  ],
  ['Elimina el usuario bob, por favor', 'delete the user bob'],
  [
    'Cambia el título del libro Dune a La casa de papel',
    'change the title of the book Dune to "La casa de papel"',
  ],
  ['Cambia il prezzo di Lampada a 12', 'change the price of Lampada to "12"'],
  ['Verwijder de gebruiker ann', 'delete the user ann'],
  ['Crie um projeto chamado Jardim', 'create a project called "Jardim"'],
])('%s', (goal, wanted) => {
  expect(english(goal)).toBe(wanted);
});

test.each([
  'Change the city to La Paz',
  'change City to Le Mans',
  'Archive de la Cruz',
  'Retire the user ann',
  'Lösche das Projekt Garten nicht',
  'Supprime le ticket 4 si il est fermé',
  'Elimina todos los usuarios excepto ann',
])('leaves "%s" as it is', (goal) => {
  expect(english(goal)).toBe(goal);
});
