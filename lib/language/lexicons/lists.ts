// The words around lists. Entries are parted by a bar or a line; those that mean the same by "=".

export const NEXT = `next | next page | go to next page | go to the next page | older | older posts
older entries | less recent | show next set | next results | weiter | nächste | nächste seite | vor
vorwärts | suivant | suivante | page suivante | siguiente | página siguiente | próximo | próxima
seguinte | próxima página | successivo | successiva | avanti | pagina successiva | volgende
volgende pagina | nästa | neste | næste | seuraava | następna | następny | dalej | další | ďalej
ďalšia | következő | următor | următoarea | înainte | sonraki | ileri | sljedeća | naslednja | järgmine
nākamā | kitas | següent | berikutnya | selanjutnya | seterusnya | tiếp | tiếp theo | trang sau | sau
susunod | ifuatayo | далее | вперёд | вперед | следующая | следующая страница | следующее | далі
наступна | напред | следваща | следећа | дараах | επόμενη | επόμενο | επόμενα | הבא | التالي | التالى
الصفحة التالية | بعدی | اگلا | अगला | आगे | পরবর্তী | அடுத்து | ถัดไป | ต่อไป | 下一页 | 下一頁 | 下页
后页 | 次へ | 次 | 次のページ | 다음 | 다음 페이지 | შემდეგი | հաջորդ`;

export const PREVIOUS = `previous | prev | previous page | go to previous page | go to the previous page
newer | newer posts | newer entries | more recent | show previous set | vorherige | vorherige seite
précédent | précédente | page précédente | anterior | precedente | vorige | föregående | forrige
edellinen | poprzednia | předchozí | előző | önceki | предыдущая | попередня | προηγούμενη | הקודם
السابق | قبلی | पिछला | ก่อนหน้า | 上一页 | 上一頁 | 前へ | 前のページ | 이전`;

export const FIRST = 'first | first page | go to first page | show first set | 首页';

/** A label that begins with one of these loads more, whatever follows: "Load more orders". */
export const LOAD_MORE = `load more | show more | view more | see more | more results | load older
show older | load next | show next | mehr laden | mehr anzeigen | weitere laden | weitere anzeigen
voir plus | afficher plus | charger plus | plus de résultats | cargar más | ver más | mostrar más
carregar mais | ver mais | mostrar mais | carica altri | carica altro | mostra altri | mostra altro
meer laden | toon meer | laad meer | visa fler | visa mer | vis flere | näytä lisää | pokaż więcej
załaduj więcej | načíst další | zobrazit další | daha fazla | muat lebih | xem thêm | tải thêm
показать ещё | показать еще | загрузить ещё | загрузить еще | показати ще | περισσότερα | טען עוד
הצג עוד | تحميل المزيد | عرض المزيد | और देखें | โหลดเพิ่ม | ดูเพิ่มเติม | 加载更多 | 載入更多 | 查看更多
显示更多 | もっと見る | さらに表示 | さらに読み込む | 더 보기 | 더보기`;

/** Alone, these may open a menu, so they count only after the list. */
export const MORE = 'more | mehr | plus | más | mais | altro | meer | ещё | еще | 更多 | المزيد';

export const PAGE = `page | pages | seite | seiten | página | páginas | pagina | pagine | sida | side
sivu | strona | stránka | oldal | sayfa | halaman | trang | страница | стр | сторінка | σελίδα | עמוד
صفحة | पृष्ठ | หน้า | 页 | 頁 | ページ | 페이지`;

export const OF = `of | out of | von | sur | de | di | van | av | af | z | ze | din | dari | trên | из | з
від | από | מתוך | من | از | จาก | 共 | 中`;

/** Beside one number, these say how many records there are. */
export const COUNTED = `total | results | records | rows | entries | items | matches | hits | found | record count
orders | invoices | products | customers | users | contacts | messages | tickets | transactions
ergebnisse | einträge | treffer | datensätze | zeilen | gesamt | insgesamt | résultats | éléments
lignes | enregistrements | resultados | registros | elementos | risultati | totale | resultaten | totaal
wyników | результатов | записей | всего | найдено | 共 | 总计 | 件 | 총 | نتيجة`;

/** These make a number something other than a total. */
export const NOT_COUNTED = `per | selected | last | past | top | up to | max | limit | show | pro | par
por | unread | new | cart | basket | over | under | 每`;

/** A line that begins with one of these says that a list is empty. */
export const EMPTY = `no rows | no data | no results | no records | no entries | no items | no matches
no matching | nothing found | nothing to show | nothing to list | nothing to display | the list is empty
keine daten | keine ergebnisse | keine einträge | aucun résultat | aucune donnée | sin resultados | no hay resultados | nenhum resultado
nessun risultato | ничего не найдено | нет данных | 暂无数据 | 没有数据 | データがありません`;

export const SUM = `total | totals | grand total | sum | summe | gesamt | totale | totaal | итого | всего
合计 | 总计 | 合計 | 합계`;

export const ROW_ACTIONS = `actions | action | options | operations | modify | edit | delete | remove
view | details | view details | open | show | more | read more | select | clone | copy | duplicate
download | share | manage | menu | reply | add to cart | add to basket | buy | aktionen | bearbeiten
löschen | anzeigen | modifier | supprimer | voir | acciones | editar | eliminar | borrar | ver | ações
excluir | azioni | modifica | elimina | acties | bewerken | verwijderen | действия | изменить
редактировать | удалить | 操作 | 编辑 | 删除 | 查看 | 詳細 | 編集 | 削除 | 수정 | 삭제`;

/** The row actions that only show the record. */
export const VIEWING =
  'view | details | view details | open | show | read more | anzeigen | voir | ver | 查看';

/** What people call the same column. The first of each group names a kind of value. */
export const SAME_COLUMNS = `title=name=subject=heading=headline=product=item=summary=titel=titre=título=nom=nombre=标题=名称
price=cost=amount=total=sum=fee=preis=betrag=prix=montant=precio=importe=preço=prezzo=цена=价格=金额=価格
email=mail=email address=courriel=correo=почта=邮箱
phone=telephone=tel=mobile=phone number=telefon=téléphone=teléfono=телефон=电话
date=time=when=created=published=posted=updated=datum=fecha=data=дата=日期=日付
url=link=href=website=address
id=number=no=#=ref=reference=code=sku=key=nummer=numéro=número=номер=编号
status=state=stage=statut=estado=stato=статус=状态
author=by=creator=owner=from=sender=user=autor=auteur=автор=作者
customer=client=buyer=account=kunde=cliente=клиент=客户
description=summary=details=text=excerpt=body=desc=beschreibung=descripción=描述
quantity=qty=count=units=menge=quantité=cantidad=数量
city=town=location=place=stadt=ville=ciudad=город=城市
company=organisation=organization=employer=firm=firma=société=empresa=公司
assignee=assigned to=owner=responsible
image=picture=photo=img=thumbnail
category=type=kind=group
rating=score=stars
tags=labels=topics=tag`;

/** Words of class names that say how a thing looks, and not what it is. */
export const STYLING = `text | flex | grid | col | row | cell | item | card | ui | js | css | sc | tw | wrap
wrapper | container | inner | outer | content | body | main | left | right | center | top | bottom | sm
md | lg | xl | xs | small | large | bold | semibold | medium | font | muted | gray | grey | light | dark
primary | secondary | block | inline | truncate | ellipsis | nowrap | link | value | field | list | mt | mb
ml | mr | mx | my | pt | pb | pl | pr | px | py | gap | items | justify | between | full | no | underline
span | div | li | mui | root | typography | leading | trailing | header | footer | info | meta | line | group
links | wide | column | one | two | three | four | five | six | seven | eight | nine | ten | twelve`;

/** The names that we give to columns. */
export const OWN_NAMES = { column: 'Column', address: 'URL' };
