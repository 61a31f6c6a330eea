import type { PageLexicon } from '../page-lexicon';

/** Portuguese. */
export const pt: PageLexicon = {
  delete: `excluir/exclua/apagar/apague/eliminar/deletar/esvaziar/descartar/destruir/revogar/desinstalar
    ^ [sim] [,] remover | ?remover
    cancelar/anular [o/a/meu/minha] pedido/encomenda/assinatura/subscrição/reserva/compra/conta
    encerrar/fechar/desativar [a/minha] conta | mover/enviar para [a/o] lixeira/lixo
    limpar [o] histórico/dados | confirmar [a] exclusão/remoção/eliminação
    sobrescrever/truncar/desinstalação`,
  pay: `pagar/pague/comprar/compre | ^ doar
    confirmar/finalizar/efetuar/concluir/realizar/fazer [o/a] pagamento/compra`,
  order: `encomendar
    fazer/finalizar/confirmar/concluir/enviar/fechar/realizar [o/a] pedido/encomenda | pedir agora`,
  transfer: `transferir/sacar | confirmar/fazer/realizar/efetuar/enviar [a/o] transferência/pix
    enviar/levantar dinheiro`,
  send: 'enviar/envie/submeter/publicar',
  save: 'salvar/guardar/gravar',
  create: 'criar',
  confirm: 'confirmar',
  signIn: 'entrar/sair/cadastrar/registar | iniciar/terminar sessão',
  search: 'pesquisar/procurar/buscar/pesquisa/filtrar/ordenar',
  next: 'próximo/próxima/seguinte/avançar/continuar',
  yes: 'sim $ | sim , | aceitar/aceito/continuar/prosseguir/aplicar/concordo',
  cancel: 'cancelar/voltar/fechar/anterior/manter/não',
  harmless: `excluir/apagar/eliminar/remover [todos] [o/os/a] filtro(s)/pesquisa/busca/formatação
    remover/excluir do carrinho | como excluir/apagar/pagar/comprar | sem/nenhum erro(s)
    ?transferir [o] ficheiro(s)`,
  setting: 'conta/configurações/definições',
  warning: `não pode(rá) ser desfeit~/revertid~/anulad~ | irreversível
    será/serão/vai-ser [permanentemente] excluíd~/apagad~/eliminad~/removid~/perdid~/cobrad~`,
  failure: `erro(s)/falha/falhou/inválid~/incorret~/incorrect(o)/negad~/recusad~/obrigatóri~/impossível/expirou/desculpe
    não [se] foi/é/são/pode(m)/pôde/está/existe/tem/possui/confere(m)/coincide(m)/encontrad~/permitid~
    já existe/está | deve(m) | muito/demasiado curto/curta/longo/longa/grande | deu errado
    tente novamente | desconhecid~/bloquead~/expirad~/excedid~/indisponível/insuficiente(s)
    não suporta | preencha`,
  success: `sucesso/salvo(s)/salva(s)/guardad~/gravad~/enviad~/criad~/adicionad~/atualizad~/actualizad~/alterad~/excluíd~/apagad~/eliminad~/removid~/concluíd~/obrigad~
    bem vind~ | aplicad~/arquivad~/copiad~/movid~/deletad~ | bem sucedid~`,
  not: 'não/nenhum(a)',
};
