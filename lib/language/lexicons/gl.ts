import type { PageLexicon } from '../page-lexicon';

/** Galician. */
export const gl: PageLexicon = {
  delete: `eliminar/borrar/suprimir/quitar/baleirar/desbotar/descartar/retirar
    cancelar [o/a] pedido/subscrición/reserva | sobrescribir/sobreescribir/desinstalar`,
  pay: 'pagar/mercar/comprar | confirmar/finalizar [o/a] pagamento/compra',
  order: 'facer/realizar/confirmar [o] pedido',
  transfer: 'transferir | facer/confirmar [a] transferencia',
  send: 'enviar/publicar',
  save: 'gardar',
  create: 'crear',
  confirm: 'confirmar',
  signIn: 'iniciar/pechar [a] sesión | entrar/saír',
  search: 'buscar/procurar/filtrar',
  next: 'seguinte/continuar',
  yes: '?si | aceptar/continuar/aplicar',
  cancel: 'cancelar/volver/pechar/anterior | ?non',
  harmless: 'eliminar/borrar/quitar [o/os/a] filtro(s)/busca | sen erros',
  setting: 'conta/configuración',
  warning: 'non se pode desfacer | eliminarase/eliminaranse/borrarase/perderanse',
  failure: `erro(s)/fallou/fallo/incorrect(o)/incorrecta/inválid~/denegad~/obrigatori~
    non [se] foi/é/son/pode(n)/puido/existe/ten/coincide(n)/atop~/válid~ | xa existe | debe(n)
    descoñecid~/caducou/bloquead~/sentímolo`,
  success: `gardad~/gardouse/gardáronse/enviad~/enviouse/cread~/creouse/actualizad~/actualizouse/eliminad~/eliminouse/correctamente/éxito/grazas
    engadid~/engadiuse/modificouse/copiáronse | ?correcta`,
  not: 'non',
};
