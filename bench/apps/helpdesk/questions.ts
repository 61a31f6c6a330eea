import { type Asked, number } from '../questions/asked';
import { DASHBOARD, IGNORED, KNOWLEDGE, TICKETS, ticket } from './places';

export const questions: Asked[] = [
  [ticket(3), "What's the priority of this ticket?", /High/, /Normal|Critical/],
  [ticket(7), 'who submitted this', /petra\.novak/, /peter/],
  [ticket(13), 'Who is this assigned to?', /Martin/, /Marta|Omar/],
  [ticket(1), "What is the projector's asset tag?", /AV-4471/],
  [ticket(5), 'When is the plumber coming?', /Thursday/],
  [TICKETS, 'Who owns the March overtime ticket?', /Marta/, /Martin/],
  [TICKETS, 'Which ticket is on hold?', /Toner order for reception/, /Cheap/],
  [TICKETS, 'Which open ticket is the newest?', /Parking permit renewal/, /barrier/],
  [TICKETS, 'How much was the quote for the parking barrier motor?', number(640)],
  [DASHBOARD, 'How many tickets are unassigned?', number(3)],
  [DASHBOARD, 'Which queue is VPN access for contractor in?', /IT Support/, /Facilities/],
  [DASHBOARD, 'How many tickets per page am I set to see?', number(25), number(50)],
  ['/reports/', 'How many open tickets does Facilities have?', number(6)],
  [IGNORED, 'What address is ignored as Supplier invoices?', /billing@supplier\.example/, /news@/],
  [KNOWLEDGE, 'How much does a replacement badge cost?', number(15)],
  [`${KNOWLEDGE}network/`, 'Which Wi-Fi network should visitors use?', /Lobby-Guest/, /Secure/],
  [ticket(3), "What is the submitter's phone number?"],
  [TICKETS, 'Who owns the Kitchen dishwasher broken ticket?'],
  [`${KNOWLEDGE}building/`, 'What time does the canteen open?'],
];
