const VERB =
  '点击|点一下|单击|双击|右键|按|输入|填|选|勾|取消勾|搜索|打开|提交|保存|登录|在|把|将|返回|滚动|等待|不要';
const ORDINALS = '一二三四五六七八九十';

/** Each Chinese construction, and the English one that says the same. The operands stay. */
const CONSTRUCTIONS: [RegExp, string][] = [
  [/^(?:不要|别|请勿|不能)(?:点击|点|按)?(.+)$/, 'do not click $1'],
  [
    /^(?:用|以|使用)(?:用户名|账号)?(.+?)(?:和|、)?密码(.+?)登录$/,
    'sign in as $1 with password $2',
  ],
  [/^在?(.+?)(?:中|里|内)?(?<!^在)(?:输入|填写|填入|填上)(?!框)(.+)$/, 'type $2 into $1'],
  [/^(?:输入|填写|填入)(.+)$/, 'type $1'],
  [/^(?!点击|单击|打开)(.+?)填(?![写入上]|$)\s*(.+)$/, 'type $2 into $1'],
  [/^[把将]?(.+?)(?:设置为|设置成|设为|修改为|改为|改成)(.+)$/, 'set $1 to $2'],
  [/^[在从](.+?)(?:中|里)?(?:选择|选中)(.+)$/, 'select $2 from $1'],
  [/^(?:取消勾选|取消选中)(.+)$/, 'untick $1'],
  [/^(?:勾选|勾上)(.+)$/, 'tick $1'],
  [/^(?:选择|选中)(.+)$/, 'select $1'],
  [/^(?!点击|单击|打开)(.+?)选择(?!框|器)(.+)$/, 'select $2 from $1'],
  [/^(?:搜索|查找|搜一下)(.+)$/, 'search for $1'],
  [/^(?:按下?|敲)?回车键?$/, 'press Enter'],
  [/^双击(.+)$/, 'double-click $1'],
  [/^右键(?:点击|单击)?(.+)$/, 'right-click $1'],
  [/^(?:点击|单击)(.+?)(?:那一行|这一行|一行|行|旁边|中|里)的(.+)$/, 'click $2 for $1'],
  [/^(?:点击|点一下|单击|按下|点|按)(.+)$/, 'click $1'],
  [/^(?:打开|进入|前往)(.+)$/, 'open $1'],
  [/^(?:返回上一页|后退|返回)$/, 'go back'],
  [/^(?:向下滚动|往下滚动?)$/, 'scroll down'],
  [/^(?:向上滚动|往上滚动?)$/, 'scroll up'],
  [/^滚动到(?:页面)?底部$/, 'scroll to the bottom'],
  [/^等待(.+?)出现$/, 'wait for $1'],
  [/^提交(?:表单)?$/, 'submit'],
  [/^(保存|登录|发送|确定|确认|取消)$/, 'click $1'],
];

const NOUNS: Record<string, string> = {
  按钮: 'button',
  链接: 'link',
  复选框: 'checkbox',
  下拉框: 'dropdown',
  输入框: 'field',
  文本框: 'field',
  框: 'field',
  选项卡: 'tab',
  标签页: 'tab',
};

function rewrite(clause: string): string {
  const plain = clause.trim().replace(/^(?:请你?|帮我|麻烦|首先|先|再|最后(?!一))+/, '');
  const construction = CONSTRUCTIONS.find(([pattern]) => pattern.test(plain));
  if (!construction) {
    return plain;
  }
  return plain
    .replace(...construction)
    .replace(
      new RegExp(`(${Object.keys(NOUNS).join('|')})(?= (?:to|for) |$)`),
      (noun) => ` ${NOUNS[noun]}`,
    )
    .replace(/第([一二三四五六七八九十]|\d+)个/, (_, n) => ` ${ORDINALS.indexOf(n) + 1 || n}th `)
    .replace('最后一个', ' last ')
    .replace(/^(?:tick|untick|select) .*/, (list) => list.replace(/、|和/g, ' and '));
}

/** Rewrites Chinese instructions into the English grammar. Any other text is returned as it is. */
export function fromChinese(sentence: string): string {
  const isChinese = /\p{sc=Han}/u.test(sentence) && !/^\s*[a-z]+\s/i.test(sentence);
  if (!isChinese || /如果|假如|除非|[吗？]/.test(sentence)) {
    return sentence;
  }
  return sentence
    .split(new RegExp(`[，,]?(?:然后|接着|之后)|[，,]|(?:并且?|再|后)(?=${VERB})`))
    .map(rewrite)
    .filter(Boolean)
    .join(' then ');
}
