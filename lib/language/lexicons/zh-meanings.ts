/** Chinese for the groups of `en-meanings.ts`, each under the group's first word. */
export const ZH_MEANINGS = `_=了 | delete=删除/刪除/移除/删掉/删去/去掉 | discard=放弃/丢弃/捨棄 | clear=清除/清空
  add=添加/新建/新增/创建/增加/建立 | edit=编辑/編輯/修改/更改/变更 | update=更新 | rename=重命名/改名/重新命名
  save=保存/儲存/存储/保存更改/保存修改/保存设置 | submit=提交/送出 | send=发送/發送/傳送 | resend=重发/重新发送 | cancel=取消
  close=关闭/關閉/关掉 | reopen=重新打开/重新开启 | confirm=确认/確認 | ok=确定/確定 | apply=应用/套用
  approve=批准/核准/审批通过 | accept=接受/同意 | reject=拒绝/拒絕/驳回 | publish=发布/發佈/發布/发表
  unpublish=取消发布/下架 | preview=预览/預覽 | duplicate=克隆/创建副本/复制 | copy=复制/複製/拷贝
  paste=粘贴/貼上 | move=移动/移動 | undo=撤销/撤消/復原 | redo=重做 | restore=恢复/还原/還原 | revert=回滚
  reset=重置/重設 | refresh=刷新/重新加载/重新整理 | retry=重试/重試 | run=运行/执行/執行 | start=开始/启动/開始
  stop=停止 | shut down=关机 | restart=重启/重新启动 | pause=暂停/暫停 | continue=继续/繼續 | finish=完成
  enable=启用/啟用/开启 | disable=禁用/停用 | ban=封禁/屏蔽 | lock=锁定/鎖定 | unlock=解锁/解鎖
  show=显示/顯示/查看/檢視 | hide=隐藏/隱藏 | expand=展开/展開 | collapse=折叠/收起
  search=搜索/搜尋/查找/查询/查詢 | filter=筛选/篩選/过滤/過濾 | sort=排序 | download=下载/下載 | upload=上传/上傳
  attach=附加 | export=导出/匯出 | import=导入/匯入 | print=打印/列印 | share=分享/共享/共用 | invite=邀请/邀請
  join=加入 | leave=离开/離開 | subscribe=订阅/訂閱 | watch=关注/關注 | unsubscribe=取消订阅/退订/取消关注
  mute=静音/靜音 | star=收藏/加星标 | unstar=取消收藏 | pin=置顶/釘選 | unpin=取消置顶 | archive=归档/存档/封存
  reply=回复/回覆/答复 | reply all=全部回复/回复全部/回复所有人 | forward=转发/轉寄 | compose=写信/写邮件/撰写
  mark read=标记为已读/标为已读 | mark unread=标记为未读/标为未读 | assign=指派/分配 | merge=合并/合併
  compare=比较/对比 | back up=备份/備份 | install=安装/安裝 | uninstall=卸载 | verify=验证/驗證
  sign in=登录/登入/登陆 | sign out=退出登录/退出/登出/注销 | sign up=注册/註冊 | buy=购买/購買 | pay=支付/付款
  refund=退款 | check out=结算/结账/結帳 | add to cart=加入购物车/加入購物車 | select all=全选/全選
  allow=允许/允許 | next=下一步/下一页/下一頁/下一个 | previous=上一步/上一页/上一頁/上一个 | back=返回/后退
  zoom in=放大 | zoom out=缩小/縮小

  assignee=负责人/負責人/指派给/指派人/经办人/处理人 | owner=所有者/拥有者 | author=作者/创建者/创建人
  reporter=报告人 | due date=截止日期/截止时间/到期日/计划完成日期 | start date=开始日期/开始时间/開始日期
  end date=结束日期/结束时间/結束日期 | progress=进度 | priority=优先级/優先級 | status=状态/狀態
  category=类别/分类/類別/分類 | type=类型/類型 | tag=标签/標籤 | milestone=里程碑 | title=标题/標題/主题/主旨
  name=名称/名稱/姓名/名字 | description=描述/说明/說明 | note=备注/備註 | comment=评论/評論/备注/留言
  message=消息/訊息/留言/正文 | content=内容/內容/正文 | reason=原因/理由 | attachment=附件
  first name=名/名字 | last name=姓/姓氏 | full name=姓名/全名 | display name=昵称/显示名称
  username=用户名/使用者名稱/账号/帳號 | password=密码/密碼 | current password=当前密码/旧密码/原密码
  confirm password=确认密码/確認密碼/确认新密码 | email=邮箱/电子邮件/电子邮箱/邮箱地址/邮件/電子郵件
  phone=电话/電話/电话号码/手机号 | mobile=手机/手機/手机号/手机号码 | website=网站/網站/个人网站 | link=链接/連結/网址
  bio=简介/个人简介 | avatar=头像/頭像 | birthday=生日/出生日期 | gender=性别/性別 | company=公司/组织/組織/单位
  job title=职位/职务 | department=部门/部門 | address=地址 | street=街道 | city=城市 | region=省/省份
  postcode=邮编/邮政编码/郵遞區號 | country=国家/國家 | location=地点/位置/地點 | destination=目的地
  origin=出发地 | language=语言/語言 | time zone=时区/時區 | date=日期 | time=时间/時間 | price=价格/價格/单价
  amount=金额/金額 | total=合计/总计 | quantity=数量/數量 | currency=货币/币种 | discount=折扣
  coupon=优惠券/优惠码 | invoice=发票/發票 | billing=账单 | recipient=收件人 | sender=发件人/寄件者
  cc=抄送 | bcc=密送 | signature=签名/簽名 | frequency=频率/頻率 | reminder=提醒 | customer=客户/客戶
  supplier=供应商 | employee=员工 | user=用户/使用者 | member=成员/成員 | group=群组/分组/组 | team=团队/團隊
  role=角色 | permission=权限/權限 | visibility=可见性 | administrator=管理员/管理員 | administration=管理
  settings=设置/設定/设定/偏好设置/首选项/配置/选项 | profile=个人资料/個人資料/个人信息 | account=账户/账号/帐户/帳戶
  security=安全 | privacy=隐私/隱私 | appearance=外观/外觀 | theme=主题/皮肤 | colour=颜色/顏色
  font size=字号/字体大小 | font=字体 | notification=通知 | sound=声音 | plugin=插件/扩展 | home=首页/主页/首頁
  dashboard=仪表盘/仪表板/控制台 | overview=概览/概述 | activity=活动/动态 | history=历史/历史记录/歷史
  log=日志 | statistics=统计/統計 | report=报告/报表 | help=帮助/幫助 | documentation=文档 | terms=条款/服务条款
  news=新闻/公告 | forum=论坛/讨论区 | calendar=日历/行事曆 | event=事件/日程 | issue=问题/工单/议题
  task=任务/任務/待办 | project=项目/專案 | repository=仓库 | pull request=合并请求 | folder=文件夹/資料夾/目录
  file=文件/檔案 | document=文档 | page=页面/頁面 | image=图片/圖片/照片 | video=视频/影片
  contacts=联系人/通讯录/聯絡人 | inbox=收件箱/收件匣 | sent=已发送/已发邮件 | draft=草稿/草稿箱 | spam=垃圾邮件
  trash=回收站/垃圾箱/垃圾桶 | favourites=收藏夹 | cart=购物车/購物車 | orders=订单/訂單 | product=商品/产品/產品
  inventory=库存 | shipping=配送/运送 | template=模板/範本 | version=版本 | changes=更改/修改/变更 | more=更多

  immediately=立即/实时 | hourly=每小时 | daily=每天/每日/每天一次 | weekly=每周/每週/每周一次
  monthly=每月/每月一次 | yearly=每年 | never=从不/永不 | always=总是/始终 | none=无/無 | all=全部/所有
  yes=是 | no=否 | enabled=已启用 | disabled=已禁用 | automatic=自动/自動 | manual=手动/手動 | default=默认/預設
  custom=自定义/自訂 | other=其他/其它 | lowest=最低 | low=低 | normal=普通/中/正常/中等 | high=高 | urgent=紧急/緊急
  highest=最高 | small=小 | large=大 | standard=标准/標準 | open=开启中/未关闭 | closed=已关闭/已關閉
  to do=待办/未开始 | in progress=进行中/進行中/处理中 | done=已完成 | resolved=已解决 | pending=待处理/等待中
  cancelled=已取消 | approved=已批准 | rejected=已拒绝 | published=已发布 | paid=已支付/已付款 | unpaid=未支付/未付款
  read only=只读/唯讀 | public=公开/公開 | everyone=所有人 | private=私有/私密/仅自己 | newest=最新 | oldest=最早
  ascending=升序 | descending=降序 | dark=深色/暗色/夜间 | light=浅色/亮色 | permanently=永久/彻底
  male=男 | female=女`;
