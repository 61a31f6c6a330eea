import type { PageLexicon } from '../page-lexicon';

/** Spanish. */
export const es: PageLexicon = {
  delete: `eliminar/elimina/elimine/eliminarlo/eliminarla/borrar/borra/borrarlo/suprimir/quitar/vaciar/destruir/descartar/revocar/desinstalar
    dar(se)/darme de baja | cancelar/anular [el/la/mi] pedido/suscripción/reserva/compra/cuenta
    cerrar/desactivar [mi/la] cuenta | mover/enviar a la papelera
    confirmar [la/el] eliminación/borrado | sobrescribir/sobreescribir/truncar`,
  pay: `pagar/comprar/donar | paga/compra ahora/ya
    confirmar/realizar/finalizar/completar/efectuar [el/la/mi] pago/compra`,
  order: `realizar/confirmar/hacer/finalizar/tramitar/enviar/completar [el/mi/un] pedido
    pedir ahora/ya | ^ pedir/encargar $`,
  transfer: `transferir/traspasar | realizar/confirmar/hacer/enviar [la/una] transferencia
    enviar/retirar dinero/fondos`,
  send: 'enviar/envía/mandar/publicar',
  save: 'guardar/guarda/grabar/salvar',
  create: 'crear',
  confirm: 'confirmar',
  signIn: 'iniciar/cerrar sesión | acceder/entrar/ingresar/registrarse',
  search: 'buscar/búsqueda/filtrar/ordenar',
  next: 'siguiente/continuar',
  yes: 'sí/aceptar/acepto/continuar/aplicar | de acuerdo | ?si | ?vale',
  cancel: 'cancelar/volver/atrás/cerrar/anterior/mantener | ahora no',
  harmless: `eliminar/borrar/quitar/vaciar [todos] [el/los/la] filtro(s)/búsqueda/formato
    eliminar/quitar del carrito | cómo eliminar/borrar/pagar/comprar | sin errores`,
  setting: 'cuenta/ajustes/configuración',
  warning: `no [se] puede/podrá deshacer(se)/recuperar
    se eliminará(n)/borrará(n)/perderá(n)/cobrará(n) | será(n)/quedará(n) ... eliminad~/borrad~`,
  failure: `errores/fallo/falló/fallado/fallid~/inválid~/incorrect(o)/incorrecta/denegad~/rechazad~/obligatori~/requerid~/imposible/caducad~
    no [se] [ha/han] puede(n)/pudo/pudieron/podido/es/son/está/existe/tiene/coincide(n)/encontr~/encuentra/válid~/permit~
    ya existe/está | debe(n) | demasiado corto/corta/largo/larga/grande | lo sentimos | salió mal
    desconocid~/bloquead~/expirad~/excedid~/insuficiente(s)/demasiad~ | lo siento | no ha/han sido
    no admite/soporta`,
  success: `guardad~/guardó/enviad~/envió/cread~/creó/añadid~/agregad~/actualizad~/actualizó/modificad~/eliminad~/borrad~/completad~/copiad~
    éxito/exitosa~/correctamente/satisfactoria~/gracias/bienvenid~ | ?correcta/listo
    aplicad~/archivad~/movid~/subid~/confirmad~`,
  not: 'no/ningún/ninguna',
};
