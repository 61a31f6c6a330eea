/** Yes and no as people write them in a cell, with TRUE and FALSE as each language's spreadsheets save them. */
export const answers = {
  yes: `yes y true t 1 on x checked ticked selected enabled ✓ ✔ ☑ ☒ ✅ √ ○ 〇
    ja j wahr waar sant sand sann oui vrai sí si sì sim verdadero verdadeiro vero tak prawda ano áno pravda
    igen igaz da kyllä tosi jah taip jā evet doğru ya có да так истина ναι כן نعم بله हाँ ใช่
    是 是的 对 對 有 はい あり 예 네`,
  no: `no n false f 0 off unchecked unticked unselected disabled - – — ☐ ✗ ✘ ❌ ×
    nein falsch nee onwaar nej nei falskt falsk usann non faux não nao falso nie fałsz ne nē nepravda
    nem hamis nu ei epätosi hayır yanlış tidak không нет не ні ложь όχι לא لا خیر नहीं ไม่ ไม่ใช่
    否 不 不是 无 無 いいえ なし 아니요 아니오`,
};
