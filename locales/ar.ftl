### Arabic, translated from en.ftl by a model.

## The language itself

# In English, as one word: it names the variant of `Language`.
language-name = Arabic
# SharePoint’s name and number (LCID) for it. A new site keeps its creator’s language for life.
language-culture = ar-SA
language-windows-locale = 1025

## Words that several views use

common-give-kudos = تقديم الشكر
common-open-wall = فتح الحائط
common-try-again = إعادة المحاولة
common-close = إغلاق
common-team = الفريق
common-value = القيمة
common-period = الفترة
common-all-teams = كل الفرق
common-division-named = قطاع: { $name }
common-deleted = محذوف
common-choices =
    { $count ->
        [zero] لا نتائج
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    }
common-all-values = كل القيم
common-guest = ضيف
common-from = من
common-new = جديد
common-new-for-you =
    { $count ->
        [zero] الجديد لك: { $count }
        [one] الجديد لك: { $count }
        [two] الجديد لك: { $count }
        [few] الجديد لك: { $count }
        [many] الجديد لك: { $count }
       *[other] الجديد لك: { $count }
    }
common-has-left = من الموظفين السابقين
common-a-team = أحد الفرق
common-to-whole-team = الفريق بأكمله
common-show-more = عرض المزيد
common-show-less = عرض أقل
common-cancel = إلغاء
common-refresh = تحديث
common-total =
    { $count ->
        [zero] { $count } رسالة شكر
        [one] رسالة شكر واحدة
        [two] رسالتا شكر
        [few] { $count } رسائل شكر
        [many] { $count } رسالة شكر
       *[other] { $count } رسالة شكر
    }
common-kept-for =
    { $count ->
        [zero] تُحفظ رسائل الشكر لمدة { $count } شهر، فلا يُعرض ولا يُحتسب ما قبل { $date }.
        [one] تُحفظ رسائل الشكر لمدة شهر واحد، فلا يُعرض ولا يُحتسب ما قبل { $date }.
        [two] تُحفظ رسائل الشكر لمدة شهرين، فلا يُعرض ولا يُحتسب ما قبل { $date }.
        [few] تُحفظ رسائل الشكر لمدة { $count } أشهر، فلا يُعرض ولا يُحتسب ما قبل { $date }.
        [many] تُحفظ رسائل الشكر لمدة { $count } شهرًا، فلا يُعرض ولا يُحتسب ما قبل { $date }.
       *[other] تُحفظ رسائل الشكر لمدة { $count } شهر، فلا يُعرض ولا يُحتسب ما قبل { $date }.
    }
common-widen = يمكنك تجربة فترة أطول أو فريق آخر أو قيمة أخرى.
common-newest = أحدث رسائل الشكر
common-no-kudos-yet = لا رسائل شكر بعد
common-be-first = لتكن أول رسالة شكر منك.
common-unsent-draft = لديك مسودة لم تُرسل.
common-could-not-load = تعذّر تحميل رسائل الشكر.
common-not-done = لم تتم العملية. { $reason }
common-unconfirmed = تعذّر تأكيد إتمام العملية. التحقق مستمر…
common-busy-retrying = خدمة Microsoft 365 مشغولة، جارٍ إعادة المحاولة…
common-not-set-up = لم يتم إعداد Kudos Wall بعد. يُرجى مراجعة مسؤول SharePoint، أو إعداده إن كنت من مالكي الموقع الذي سيحفظ رسائل الشكر.
common-set-up = إعداد
common-try-demo = تجربة ببيانات توضيحية
common-the-site = الموقع: { $address }
common-no-access = ليس لديك حق الوصول. يُرجى طلب إضافتك من أحد مالكي موقع رسائل الشكر.
common-busy = خدمة Microsoft 365 مشغولة جدًا. يُرجى المحاولة بعد دقيقة.
common-unreachable = لم تستجب خدمة Microsoft 365. يُرجى التحقق من الاتصال وإعادة المحاولة.
common-newer-format = كتب هذه القوائم إصدار أحدث من Kudos Wall. يُرجى طلب تحديث التطبيق من المسؤول.
common-damaged-settings = تتعذّر قراءة إعدادات الحائط. يُرجى طلب ضبطها مجددًا من أحد مالكي الموقع.
common-conflict = يتعارض هذا مع تغيير أجراه شخص آخر. يُرجى إعادة التحميل والمحاولة مجددًا.
common-failed = أبلغت خدمة Microsoft 365 عن خطأ (HTTP { $status }). { $reason }
common-missing-list = القائمة { $list } مفقودة. يُرجى طلب استعادتها من أحد مالكي الموقع.
common-not-found = لم يعد العنصر موجودًا. يُرجى إعادة التحميل والمحاولة مجددًا.
common-signed-out = انتهت صلاحية تسجيل دخولك. يُرجى إعادة تحميل الصفحة.
common-garbled = لم تكن الاستجابة بيانات SharePoint. يُرجى إعادة المحاولة أو طلب التحقق من عنوان الموقع.
common-no-client = يُرجى فتح هذا في Copilot أو في صفحة SharePoint.
common-over-threshold = يرفض SharePoint البحث في هذا العدد من الصفوف. يُرجى طلب فحص القوائم من أحد مالكي الموقع.
common-check-tenant = فحص هذا المستأجر
common-unknown-value = الاسم «{ $name }» لا يحدد قيمة بعينها من قيم الشركة. يُرجى الاختيار أدناه.
common-unknown-team = الاسم «{ $name }» لا يحدد فريقًا بعينه. يُرجى الاختيار أدناه.
common-copilot-rejected = لم يقبل Copilot الطلب. يُرجى إعادة المحاولة.
common-copilot-unconfirmed = ربما وصل هذا إلى الدردشة. يُرجى التحقق منها قبل إعادة الإرسال.

common-too-long = النص طويل جدًا. أقصى عدد للأحرف { $limit }.
common-message = الرسالة

## Periods

period-this-month = هذا الشهر
period-last-month = الشهر الماضي
period-this-quarter = هذا الربع
period-last-quarter = الربع الماضي
period-this-year = هذا العام
period-last-year = العام الماضي
period-all-time = كل الأوقات
period-this-week = هذا الأسبوع
period-last-week = الأسبوع الماضي
period-between = من { $first } إلى { $last }
period-date-range = نطاق تواريخ
period-first-day = اليوم الأول
period-last-day = اليوم الأخير
period-enter-a-date = يُرجى إدخال تاريخ كامل.
period-ends-too-early = لا يمكن أن يسبق هذا اليومَ الأول.

## Fields and progress indicators

controls-loading = جارٍ التحميل…

## The compose card

compose-to = المستلمون
compose-add-person = إضافة مستلم
compose-search-hint = إلى من الشكر؟
compose-add-another = إضافة شخص آخر
compose-added = تمت إضافة { $name }
compose-remove = إزالة { $name }
compose-who-is = من المقصود بالاسم «{ $name }»؟
compose-searching = جارٍ البحث…
compose-matches =
    { $count ->
        [zero] لا أحد يطابق البحث.
        [one] تم العثور على شخص واحد.
        [two] تم العثور على شخصين. يُرجى اختيار أحدهما.
        [few] تم العثور على { $count } أشخاص. يُرجى اختيار أحدهم.
        [many] تم العثور على { $count } شخصًا. يُرجى اختيار أحدهم.
       *[other] تم العثور على { $count } شخص. يُرجى اختيار أحدهم.
    }
compose-more-matches = هناك نتائج أخرى. يُرجى كتابة المزيد من الاسم أو عنوان بريد إلكتروني.
compose-no-match = لا أحد يطابق «{ $name }». يُرجى التحقق من الإملاء أو تجربة عنوان بريد إلكتروني.
compose-search-failed = تعذّر البحث عن الأشخاص. { $reason }
compose-suggestions =
    { $count ->
        [zero] لا اقتراحات.
        [one] اقتراح واحد.
        [two] اقتراحان. يُرجى اختيار أحدهما.
        [few] { $count } اقتراحات. يُرجى اختيار أحدها.
        [many] { $count } اقتراحًا. يُرجى اختيار أحدها.
       *[other] { $count } اقتراح. يُرجى اختيار أحدها.
    }
compose-did-you-mean = هل المقصود…
compose-near-misses = لا تطابق تامًا مع «{ $name }». يُرجى التحقق قبل الاختيار.
compose-no-manager = لا يذكر ملفك الشخصي مديرًا حاليًا. يُرجى كتابة الاسم.
compose-no-own-team = لا يذكر ملفك الشخصي قسمًا من فرق هذا الحائط. يُرجى كتابة اسم فريق أو شخص.
compose-teams-await-upgrade = يمكن شكر فريق بعد أن يرقّي أحد المالكين الحائط. حتى ذلك الحين، يُرجى كتابة أسماء الأشخاص.
compose-whole-team = الفريق بأكمله
compose-add-all = إضافة الكل ({ $number })
compose-your-reports =
    { $count ->
        [zero] لا مرؤوسين مباشرين
        [one] مرؤوسك المباشر
        [two] مرؤوساك المباشران
        [few] مرؤوسوك المباشرون ({ $count })
        [many] مرؤوسوك المباشرون ({ $count })
       *[other] مرؤوسوك المباشرون ({ $count })
    }
compose-each-by-name = كلٌّ باسمه
compose-team-gone = لم يعد «{ $name }» فريقًا على هذا الحائط. تلزم إزالته للإرسال.
compose-team-for = فريق { $name }
compose-no-team = بلا فريق
compose-message-hint = ما العمل الذي يستحق الشكر، وما أثره؟
compose-value = قيمة الشركة (اختياري)
compose-audience = من يمكنه قراءتها: مالكو الموقع و«{ $audience }».
compose-wider-audience = من يمكنه قراءتها: مالكو الموقع و{ $readers }.
compose-audience-demo = مرئية لك فقط.
compose-send = إرسال الشكر
compose-send-again = إعادة إرسال الشكر
compose-thanked-lately = سبق لك شكر { $name } في { $date }: «{ $message }»
compose-unresolved = يُرجى تحديد المقصود بالاسم «{ $name }» أو إزالته.
compose-no-recipient = يُرجى اختيار من يُوجَّه إليه الشكر.
compose-too-many = أقصى عدد لمستلمي رسالة الشكر { $limit }.
compose-left-out = أقصى عدد لمستلمي رسالة الشكر { $limit }. لم تتم إضافة: { $names }.
compose-to-oneself = لا يمكنك شكر نفسك.
compose-no-message = يُرجى كتابة رسالة.
compose-no-value = بلا
compose-settings-changed = لم تُرسل بعد: تغيّرت للتو قيم الحائط أو فرقه أو قرّاؤه. يُرجى مراجعة البطاقة ثم إرسالها.
compose-withdrawn = لم تعد رسالة الشكر تلك على الحائط، فلم يُرسل شيء آخر.
compose-unknown-department = تعذّرت معرفة قسم { $names }. يُرجى اختيار فريق، وإلا بقيت رسالة الشكر بلا فريق.
compose-sent-from-this-card = سبق لك استخدام بطاقة كهذه لرسالة شكر إلى { $names }.
compose-offer = لديك رسالة شكر غير مكتملة إلى { $names }.
compose-offer-to-nobody = لديك رسالة شكر غير مكتملة بلا مستلم.
compose-accept-offer = فتحها
compose-discard-offer = تجاهلها
compose-not-sent = تعذّر الإرسال. { $reason } مسودتك محفوظة، وإعادة الإرسال لن تنشرها مرتين.
compose-sent = أُرسلت رسالة الشكر إلى { $names }
compose-sent-earlier = حفظتها محاولة سابقة كما تظهر هنا، فلم تُرسل تغييراتك. التراجع يزيلها ويعيد مسودتك.
compose-back-to-draft = إبقاؤها والعودة إلى مسودتي
compose-missing = لم تُرسل بعد إلى { $names }.
compose-tell-in-teams = إعلام في Teams
compose-chat-message = أرسلتُ لك رسالة شكر على Kudos Wall: «{ $message }»
compose-teams-failed = لم يُفتح Teams، لكن رسالة شكرك على الحائط.
compose-will-tell = ستُنشر أيضًا في دردشتك على Teams مع { $names }.
compose-notice-title = أرسلتُ لك رسالة شكر على Kudos Wall.
compose-notice-link = عرضها على الحائط
compose-telling = جارٍ إعلام { $names } في Teams…
compose-told = تم الإعلام في Teams: { $names }.
compose-told-unknown = تعذّر تأكيد رسالة Teams إلى { $names }. يُرجى مراجعة الدردشة قبل إرسال أخرى.
compose-not-told = تعذّر إعلام { $names } في Teams.
compose-tell-the-rest = إعلام { $names } في Teams
compose-notice-stays = التراجع لا يزيل الرسالة من Teams.
compose-notice-stayed = أُزيلت رسالة الشكر من الحائط. وتبقى رسالتها في Teams إلى حين حذفها هناك.
compose-copy-link = نسخ الارتباط
compose-link-copied = تم نسخ الارتباط. يمكنك لصقه حيث يراه الفريق.
compose-copy-by-hand = تعذّر استخدام الحافظة. يمكنك نسخ الارتباط من هنا: { $link }
compose-private = شكر خاص في دردشة Teams
compose-private-by-post = تُرسل في دردشتك مع كل شخص، ولا تُنشر على الحائط.
compose-private-by-link = يُفتح Teams وفيه كلماتك جاهزة للإرسال. لا يُنشر شيء على الحائط.
compose-private-to-team = لا يمكن توجيه شكر خاص إلى فريق. يمكنك تسمية أفراده أو شكره على الحائط.
compose-send-privately = إرسال شكر خاص
compose-continue-in-teams = المتابعة في Teams
compose-thanked-privately = سبق لك استخدام بطاقة كهذه لشكر خاص إلى { $names }.
compose-sending-privately = جارٍ إرسال الشكر الخاص…
compose-sent-privately = أُرسل شكر خاص إلى { $names }
compose-finish-in-teams = الإكمال في Teams
compose-private-in-demo = لا يُرسل شيء مع البيانات التوضيحية
compose-not-on-wall = لم يُنشر شيء على الحائط.
compose-already-public = وصلت محاولة سابقة إلى الحائط. يمكنك سحبها من هناك.
compose-chat-unsent = لم تُرسل بعد
compose-chat-posting = جارٍ الإرسال…
compose-chat-posted = أُرسلت في Teams
compose-chat-unknown = تعذّر التأكيد. يُرجى مراجعة الدردشة قبل إعادة الإرسال.
compose-chat-refused = لم تُرسل: لا يُسمح لهذا التطبيق بالنشر هناك.
compose-chat-failed = لم تُرسل: لم يقبلها Teams.
compose-chat-opened = فُتحت في Teams لإرسالها من هناك
compose-open-chat = فتح الدردشة مع { $name }
compose-chat-did-not-open = لم يُفتح Teams. يُرجى إعادة المحاولة أو نسخ كلماتك إلى الدردشة.
compose-edit-again = العودة إلى المسودة
compose-another = شكر شخص آخر
compose-undo = تراجع
compose-undone = تم التراجع عن رسالة الشكر، وعادت مسودتك.
compose-not-undone = تعذّر التراجع. { $reason }
compose-improve = تحسين باستخدام Copilot
compose-shorter = أقصر
compose-warmer = أكثر ودًّا
compose-more-specific = أكثر تحديدًا
compose-own-words = أو وصف التغيير المطلوب
compose-ask-copilot = سؤال Copilot
compose-superseded-title = لم تُرسل هذه المسودة.
compose-superseded = طلبت من Copilot نسخة جديدة، وستظهر في بطاقة جديدة.
compose-take-back = الرجوع إلى هذه المسودة

## How people name a manager or a team. These are lists, parted by commas, that are matched and never shown.

addressing-my-manager = مديري, مديرتي, مديري المباشر, مديرتي المباشرة, رئيسي, رئيستي, رئيسي المباشر, رئيستي المباشرة, مشرفي, مشرفتي, مسؤولي, مسؤولتي, مسؤولي المباشر, مسئولي, لمديري, لمديرتي, لمديري المباشر, لمديرتي المباشرة, لرئيسي, لرئيستي, مديرى, مديرتى
addressing-my-team = فريقي, فريقى, كل فريقي, فريقي كله, فريقي بأكمله, فريقي باكمله, فريقي بالكامل, فريقنا, قسمي, قسمنا, إدارتي, ادارتي, لفريقي, لفريقنا, لقسمي
addressing-division-words = قطاع, القطاع, لقطاع
addressing-department-column = القسم, قسم, اسم القسم, الإدارة, الادارة, اسم الإدارة, اسم الادارة, الفريق, فريق, اسم الفريق, الوحدة, الوحدة التنظيمية
addressing-name-column = الاسم, الإسم, اسم, المسمى, العنوان
addressing-division-column = القطاع, قطاع, اسم القطاع, وحدة الأعمال, وحدة الاعمال, مجال الأعمال, مجال الاعمال
addressing-headcount-column = عدد الموظفين, الموظفون, الموظفين, العدد, عدد, عدد العاملين, العاملون, العاملين, عدد الأفراد, عدد الافراد, عدد الأشخاص, عدد الاشخاص, القوى العاملة
addressing-list-title = الأقسام, الاقسام, أقسام, اقسام, الإدارات, الادارات, الفرق
addressing-total-row = الإجمالي, الاجمالي, الإجمالى, الاجمالى, إجمالي, اجمالي, المجموع, مجموع, الإجمالي الكلي, الاجمالي الكلي, الإجمالي العام, الاجمالي العام, المجموع الكلي, المجموع العام, الإجمالي الفرعي, المجموع الفرعي
addressing-team-words = فريق, الفريق, لفريق, قسم, القسم, لقسم, إدارة, ادارة, لإدارة, لادارة, كل, كله, بأكمله, باكمله, بالكامل

spelling-date = التاريخ, تاريخ الإنشاء
spelling-time = الوقت
spelling-giver = من, المرسل
spelling-recipient = إلى, المستلم
spelling-message = الرسالة, النص, التعليق
spelling-value = القيمة, الفئة
spelling-team = الفريق, القسم
spelling-sort = النوع
spelling-parent = ردًا على
spelling-email = البريد الإلكتروني
spelling-name = الاسم, اسم
spelling-of = لـ
spelling-kudos = رسالة شكر, رسائل الشكر
spelling-team-kudos = رسالة شكر لفريق
spelling-thanks = شكر مضاف
spelling-reply = رد
spelling-months = يناير, فبراير, مارس, أبريل ابريل, مايو, يونيو, يوليو, أغسطس اغسطس, سبتمبر, أكتوبر اكتوبر, نوفمبر, ديسمبر

## What a new wall starts with. Its values carry every language.

starting-language = العربية
starting-teamwork = العمل الجماعي
starting-teamwork-meaning = مساعدة الآخرين على تقديم أفضل ما لديهم
starting-client-impact = الأثر لدى العملاء
starting-client-impact-meaning = إحداث فرق يلمسه العميل
starting-innovation = الابتكار
starting-innovation-meaning = إيجاد طريقة أفضل
starting-extra-mile = تجاوز التوقعات
starting-extra-mile-meaning = تقديم أكثر من المطلوب
starting-departments = خدمة العملاء, الهندسة, المالية, الشؤون القانونية, التسويق, العمليات, الموارد البشرية, المنتجات, المبيعات

## What a card asks of Copilot, shown in the chat as the user’s own turn

prompts-heading = تحسين رسالة شكري
prompts-to = إلى
prompts-value = القيمة
prompts-team = الفريق
prompts-the-team = فريق { $team }
prompts-private = خاصة
prompts-keep-it-private = نعم. أبقِها خاصة.
prompts-draft = المسودة
prompts-please = المطلوب
prompts-make-it-shorter = اجعلها أقصر.
prompts-make-it-warmer = اجعلها أكثر ودًّا.
prompts-make-it-more-specific = اجعلها أكثر تحديدًا، بالاعتماد فقط على ما قلتُه في هذه المحادثة.
prompts-show-a-new-card = اعرض بطاقة شكر جديدة بالأشخاص والقيمة والفريق دون تغيير، مع الرسالة المحسّنة. لم أرسلها بعد.

## The wall

wall-demo-title = بيانات توضيحية
wall-demo = هؤلاء أشخاص وهميون، ولا يُحفظ شيء.
wall-leave-demo = إنهاء العرض التوضيحي
wall-manage = إدارة
wall-reports-waiting =
    { $count ->
        [zero] رسائل شكر أو ردود مُبلَّغ عنها تنتظر المراجعة: { $count }.
        [one] رسائل شكر أو ردود مُبلَّغ عنها تنتظر المراجعة: { $count }.
        [two] رسائل شكر أو ردود مُبلَّغ عنها تنتظر المراجعة: { $count }.
        [few] رسائل شكر أو ردود مُبلَّغ عنها تنتظر المراجعة: { $count }.
        [many] رسائل شكر أو ردود مُبلَّغ عنها تنتظر المراجعة: { $count }.
       *[other] رسائل شكر أو ردود مُبلَّغ عنها تنتظر المراجعة: { $count }.
    }
wall-upgrade-waiting = حان موعد الترقية.
wall-purge-waiting = حان موعد التنظيف.
wall-upgrade-due = ترقية قوائم الحائط جاهزة. إنها تسرّع الحائط، ويمكن للموظفين مواصلة الإرسال أثناءها.
wall-see-upgrade = عرض الترقية
wall-summarise = تلخيص باستخدام Copilot
wall-summary-asked = تم الإرسال إلى Copilot
wall-everyone = كل رسائل الشكر
wall-mine = رسائل شكري
wall-back = رجوع
wall-received = المستلَمة
wall-given = المرسَلة
wall-received-or-given = عرض
wall-counting = جارٍ العد…
wall-rows-read =
    { $count ->
        [zero] تمت قراءة { $count } صف حتى الآن
        [one] تمت قراءة صف واحد حتى الآن
        [two] تمت قراءة صفين حتى الآن
        [few] تمت قراءة { $count } صفوف حتى الآن
        [many] تمت قراءة { $count } صفًا حتى الآن
       *[other] تمت قراءة { $count } صف حتى الآن
    }
wall-unreadable =
    { $count ->
        [zero] تتعذّر قراءة { $count } صف من القائمة، فلا تشملها هذه الأرقام (مثل المعرّف { $ids }). يجدها مالك الموقع في «إدارة» ضمن «الصفوف الشاردة».
        [one] تتعذّر قراءة صف واحد من القائمة، فلا تشمله هذه الأرقام (المعرّف { $ids }). يجده مالك الموقع في «إدارة» ضمن «الصفوف الشاردة».
        [two] تتعذّر قراءة صفين من القائمة، فلا تشملهما هذه الأرقام (مثل المعرّف { $ids }). يجدهما مالك الموقع في «إدارة» ضمن «الصفوف الشاردة».
        [few] تتعذّر قراءة { $count } صفوف من القائمة، فلا تشملها هذه الأرقام (مثل المعرّف { $ids }). يجدها مالك الموقع في «إدارة» ضمن «الصفوف الشاردة».
        [many] تتعذّر قراءة { $count } صفًا من القائمة، فلا تشملها هذه الأرقام (مثل المعرّف { $ids }). يجدها مالك الموقع في «إدارة» ضمن «الصفوف الشاردة».
       *[other] تتعذّر قراءة { $count } صف من القائمة، فلا تشملها هذه الأرقام (مثل المعرّف { $ids }). يجدها مالك الموقع في «إدارة» ضمن «الصفوف الشاردة».
    }
wall-unreadable-card = رسالة الشكر هذه محتسبة، لكن يتعذّر عرضها.
wall-most-recognised = الأكثر نيلًا للتقدير
wall-top-givers = الأكثر تقديمًا للشكر
wall-top-teams = الفرق الأكثر نيلًا للتقدير
wall-nobody-yet = لا أحد بعد.
wall-also-tied =
    { $count ->
        [zero] في المرتبة نفسها { $count } أيضًا.
        [one] في المرتبة نفسها { $count } أيضًا.
        [two] في المرتبة نفسها { $count } أيضًا.
        [few] في المرتبة نفسها { $count } أيضًا.
        [many] في المرتبة نفسها { $count } أيضًا.
       *[other] في المرتبة نفسها { $count } أيضًا.
    }
wall-withheld = لوحات الصدارة مخفية لتعذّر التحقق ممن اختاروا عدم الظهور.
wall-rules-title = كيف تُحتسب رسائل الشكر
wall-rules = يشمل الإجمالي رسالة شكر واحدة لكل مستلم. يظهر الشكر المضاف على بطاقته، ولا يدخل في أي إجمالي أو لوحة. في لوحات الصدارة لا يُحتسب شكر المرء لنفسه، وتُحتسب فقط أول رسالة شكر في اليوم من المرسل إلى الشخص نفسه. يتشارك المتعادلون المرتبة. تتبع الأيام المنطقة الزمنية { $zone } أينما كنت.
wall-opt-out = إخفاء اسمي من لوحات الصدارة
wall-opt-out-hint = تبقى رسائل شكرك في الموجز، ولن يرى الزملاء مرتبتك أو إجماليّك.
wall-nobody-is-ranked = لا تذكر لوحات الصدارة أي اسم حاليًا.
wall-close-my-page = إغلاق صفحتي أمام الزملاء
wall-close-my-page-hint = تبقى رسائل شكرك في الموجز، ولا يمكن لغيرك فتحها في قائمة واحدة، ولا حتى مديرك.
wall-page-is-closed = لا يمكن فتح صفحة هذا الشخص على هذا الحائط.
wall-my-settings = إعداداتي
wall-hide = إخفاء من الحائط
wall-hidden = أُخفيت من الحائط. لا تُحتسب لك في أي مكان، ويمكنك إعادتها من «إعداداتي».
wall-show-again = إعادة إلى الحائط
wall-shown-again = عادت إلى الحائط.
wall-hidden-kudos = رسائل الشكر التي أخفيتُها
wall-nothing-hidden = لا شيء مخفي هنا
wall-how-to-hide = في كل رسالة شكر تصلك زر يخفيها من الحائط.
wall-feed = موجز رسائل الشكر
wall-more-kudos = عرض رسائل شكر أخرى
wall-filters = عوامل التصفية
wall-search = البحث عن أشخاص أو كلمات
wall-people = الأشخاص
wall-searching = جارٍ البحث…
wall-matches-for = رسائل شكر تتضمن «{ $words }»
wall-nothing-found = لا رسائل شكر بهذه الكلمات
wall-other-words = يمكنك تجربة كلمات أقل أو عوامل تصفية أخرى.
wall-search-all-time = البحث في كل الأوقات
wall-nothing-this-week = لا شيء هذا الأسبوع حتى الآن، وإليك ما سبقه.
wall-nothing-this-month = لا شيء هذا الشهر حتى الآن، وإليك ما سبقه.
wall-nothing-this-quarter = لا شيء هذا الربع حتى الآن، وإليك ما سبقه.
wall-nothing-this-year = لا شيء هذا العام حتى الآن، وإليك ما سبقه.
wall-only-on-boards = فقط رسائل الشكر المحتسبة في لوحات الصدارة.
wall-show-all = تضمين الباقي
wall-own-team-unknown = تعذّرت معرفة فريقك، فلم تُدرج رسائل الشكر الموجهة إليه.
wall-copy-link = نسخ الارتباط
wall-copy-view-link = نسخ ارتباط طريقة العرض هذه
wall-link-copied = تم نسخ الارتباط.
wall-linked-is-gone = رسالة الشكر في ذلك الارتباط لم تعد على الحائط.
wall-no-match = لا رسائل شكر هنا بعد
wall-add-thanks = إضافة شكري
wall-take-back-thanks = إزالة شكري
wall-joined =
    { $count ->
        [zero] شكر مضاف من { $names }
        [one] شكر مضاف من { $names }
        [two] شكر مضاف من { $names }
        [few] شكر مضاف من { $names }
        [many] شكر مضاف من { $names }
       *[other] شكر مضاف من { $names }
    }
wall-others =
    { $count ->
        [zero] { $count } آخرين
        [one] شخص آخر
        [two] شخصين آخرين
        [few] { $count } آخرين
        [many] { $count } آخرين
       *[other] { $count } آخرين
    }
wall-uncounted-others = آخرين
wall-who-joined = عرض من أضافوا شكرهم
wall-no-thankers = تعذّر تحميل أسماء من أضافوا شكرهم.
wall-no-thanks-to-leaver = غادر هذا الشخص المؤسسة، فلم يُضف الشكر.
wall-reply = رد
wall-replies = الردود
wall-your-reply = ردّك
wall-reply-hint = يراه كل من يمكنه قراءة الحائط.
wall-send-reply = إرسال الرد
wall-reply-sent = تم إرسال الرد.
wall-all-replies = عرض كل الردود
wall-more-replies =
    { $count ->
        [zero] عرض { $count } رد آخر
        [one] عرض رد آخر
        [two] عرض ردّين آخرين
        [few] عرض { $count } ردود أخرى
        [many] عرض { $count } ردًا آخر
       *[other] عرض { $count } رد آخر
    }
wall-no-replies = تعذّر تحميل الردود.
wall-withdraw-reply = سحب ردّي
wall-withdraw-reply-question = سحب ردّك من الحائط؟
wall-reply-withdrawn = تم سحب الرد.
wall-reply-already-withdrawn = سُحب ذلك الرد، فلم يُرسل شيء.
wall-report-reply = الإبلاغ عن هذا الرد
wall-reason-for-reply = ما المشكلة في هذا الرد؟
wall-withdraw = سحب
wall-withdraw-question = سحب رسالة الشكر هذه من الحائط؟ ستزول معها الردود والشكر المضاف.
wall-withdraw-it = نعم، سحب
wall-withdrawn = تم سحب رسالة الشكر.
wall-already-withdrawn = سُحبت رسالة الشكر تلك، فلم يُرسل شيء.
wall-report = إبلاغ
wall-reason = ما المشكلة في رسالة الشكر هذه؟
wall-reason-hint = لا يرى بلاغك واسمك إلا مالكو الموقع.
wall-send-report = إرسال البلاغ
wall-reported = تم إبلاغ مالكي الموقع.
wall-copy-for-review = نسخ لتقييم الأداء
wall-copy-hint = النص محدد. للنسخ: Ctrl+C، أو Cmd+C على Mac.
wall-copy = نسخ
wall-review-copied = تم النسخ. يمكنك لصقه في تقييم الأداء.

## My team
team-title = فريقي
team-hint = مرؤوسوك المباشرون، حسب الاسم. لا تُدرج رسائل الشكر الموجهة إلى فريق بأكمله.
team-turned-off = لم يفعّل مالكو الحائط «فريقي».
team-no-reports = صفحة «فريقي» للمديرين، وملفك الشخصي في Microsoft 365 لا يذكر مرؤوسين مباشرين. إن كان ذلك خطأ، يُرجى طلب تصحيحه من المسؤول.
team-not-loaded = تعذّرت معرفة فريقك.
team-overlooked = بلا رسائل شكر في آخر { $days } يومًا: { $names }.
team-nothing-lately = لا شيء مؤخرًا
team-nothing-in-period = لا رسائل شكر في هذه الفترة.
team-withheld = اختار هذا الشخص عدم الظهور، فلا تُجمع رسائل شكره هنا.
team-unchecked = لا تُعرض رسائل شكر لتعذّر التحقق ممن اختاروا عدم الظهور.
team-left =
    { $count ->
        [zero] غادر المؤسسة { $count } شخص ممن في ملفك الشخصي، فلا يظهرون هنا.
        [one] غادر المؤسسة شخص واحد ممن في ملفك الشخصي، فلا يظهر هنا.
        [two] غادر المؤسسة شخصان ممن في ملفك الشخصي، فلا يظهران هنا.
        [few] غادر المؤسسة { $count } أشخاص ممن في ملفك الشخصي، فلا يظهرون هنا.
        [many] غادر المؤسسة { $count } شخصًا ممن في ملفك الشخصي، فلا يظهرون هنا.
       *[other] غادر المؤسسة { $count } شخص ممن في ملفك الشخصي، فلا يظهرون هنا.
    }
team-thank = شكر

## The digest

digest-title = نشرة رسائل الشكر
digest-quotes = من أحدث الرسائل
digest-from = من { $name }
digest-see-all = عرض الكل على Kudos Wall
digest-copy = نسخ نشرة
digest-copied = تم النسخ. يمكنك لصقها في بريد إلكتروني أو منشور في Teams.

## The strip and the office display

screen-unknown-team = جزء الويب هذا مضبوط على الفريق «{ $name }»، وهو غير موجود في الحائط. يمكن لمحرر الصفحة اختيار غيره.
screen-unknown-value = جزء الويب هذا مضبوط على القيمة «{ $name }»، وهي غير موجودة في الحائط. يمكن لمحرر الصفحة اختيار غيرها.
screen-nothing-recent = لا رسائل شكر حديثة
screen-back-soon = ستعود رسائل الشكر قريبًا
screen-keeps-trying = تواصل هذه الشاشة المحاولة تلقائيًا.

## The text for a review

review-entry-no-value = في { $date }، من { $giver } إلى { $recipients }:
review-entry = في { $date }، من { $giver } إلى { $recipients } ({ $value }):
review-received = رسائل الشكر إلى { $name }: { $count }
review-received-uncounted = رسائل الشكر إلى { $name }
review-given = رسائل الشكر من { $name }: { $count }
review-until = { $period } (حتى { $date })
review-only-team = الفريق { $name } فقط
review-only-division = القطاع { $name } فقط
review-only-value = القيمة { $name } فقط
review-only-words = ما يتضمن «{ $name }» فقط
review-only-kept = منذ { $date } فقط، إذ لا تُحفظ رسائل الشكر الأقدم
review-only-on-boards = المحتسبة في لوحات الصدارة فقط
review-joined = شكر مضاف من { $names }
review-reply = رد من { $name }: { $message }
review-replies-left-out = الردود كثيرة جدًا، فلم يُدرج المتأخر منها.

## For owners: words that several pages use

admin-set-up-title = إعداد Kudos Wall
admin-manage-title = إدارة Kudos Wall
admin-back = العودة إلى الحائط
admin-under-way = هناك تغيير قيد التنفيذ. المغادرة الآن توقفه قبل اكتماله.
admin-export-under-way = هناك تصدير قيد التنفيذ. لن يُحفظ أي ملف عند المغادرة الآن.
admin-unsaved = هناك تغيير غير محفوظ في «الإعدادات». سيُفقد عند المغادرة الآن.
admin-stay = البقاء
admin-leave-anyway = المغادرة على أي حال
admin-request-waiting = هناك طلب جديد. لعرضه، يُرجى العودة إلى الحائط.
admin-insights = الرؤى
admin-reports = البلاغات
admin-settings = الإعدادات
admin-personal-data = البيانات الشخصية
admin-strays = الصفوف الشاردة
admin-retention = الاستبقاء
admin-access = القوائم والوصول
admin-search = بحث
admin-type-a-name = يُرجى كتابة اسم لا يتجاوز 128 حرفًا.
admin-matches =
    { $count ->
        [zero] لا نتائج
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    }
admin-rows-read =
    { $count ->
        [zero] جارٍ قراءة القائمة: { $count } صف حتى الآن
        [one] جارٍ قراءة القائمة: صف واحد حتى الآن
        [two] جارٍ قراءة القائمة: صفان حتى الآن
        [few] جارٍ قراءة القائمة: { $count } صفوف حتى الآن
        [many] جارٍ قراءة القائمة: { $count } صفًا حتى الآن
       *[other] جارٍ قراءة القائمة: { $count } صف حتى الآن
    }
admin-searching = جارٍ البحث في القوائم
admin-removed-so-far = تمت إزالة { $done } من { $total }
admin-done-so-far = اكتمل { $done } من { $total }
admin-unknown-person = شخص غير معروف
admin-time-zone = المنطقة الزمنية
admin-time-zone-hint = تتبع الأيام والأشهر هذه المنطقة للجميع أينما كانوا.

admin-refused = رفض SharePoint الطلب. يُرجى التأكد من ملكيتك للموقع، ومن أن لمالكيه «التحكم الكامل» في القوائم.
admin-needs-repair = إحدى القوائم أو الإعدادات مفقودة أو تالفة. يُرجى فحصها وإصلاحها في «القوائم والوصول».
admin-not-an-address = هذا ليس عنوان موقع. يُرجى فتح الموقع ونسخ عنوانه من شريط العناوين.
admin-other-tenant = يجب أن يكون الموقع في مؤسستك، وأن تكون بداية عنوانه { $origin }.
admin-no-site = لا يوجد موقع على { $address }. يُرجى التحقق من العنوان أو اختيار «إنشاء الموقع».
admin-ask-admin = هذا متاح لمالكي ذلك الموقع فقط. يُرجى مراجعة أحدهم أو مسؤول SharePoint.
admin-ask-owners = هذا متاح لمالكي ذلك الموقع فقط. يُرجى مراجعة { $owners } أو مسؤول SharePoint.
admin-not-on-lists = لديك ملكية هذا الموقع دون قوائم الحائط، فلا يمكنك رؤية البلاغات أو تغيير الإعدادات. يُرجى الانضمام إلى مجموعة مالكي الموقع، أو الطلب من مالك آخر اختيار «إصلاح» في «القوائم والوصول».
admin-owners-are = يمكنك مراجعة { $owners }.
admin-join-owners = الانضمام إلى مجموعة المالكين
admin-not-a-new-address = عنوان الموقع الجديد هو /sites/ أو /teams/ يليه اسم واحد، مثل { "\u2066" }/sites/KudosWall{ "\u2069" }.
admin-site-taken = العنوان { $address } مستخدم. إن كان موقعك، يُرجى اختيار «متابعة»، وإلا فكتابة عنوان آخر.
admin-may-not-create-sites = لا تسمح لك مؤسستك بإنشاء مواقع. يُرجى طلب موقع اتصالات بملكيتك من مسؤول SharePoint.
admin-site-unfinished = لم يُكمل SharePoint إنشاء { $address }. يُرجى اختيار «متابعة» بعد دقائق، وإعادة إنشائه إن لم يكن موجودًا.
admin-not-catalog-owner = هذا متاح لمالكي كتالوج التطبيقات فقط، مثل من حمّل Kudos Wall. يُرجى الطلب من أحدهم فتح Kudos Wall واختيار «إعداد» وإدخال عنوان هذا الموقع.
admin-property-stuck = تشير خاصية المستأجر إلى { $address }، ولا يسمح لك SharePoint بتغييرها. يُرجى استخدام إحدى الطرق الأخرى أدناه.
admin-lists-missing = لم يتغير شيء. يلزم أولًا استعادة القوائم المفقودة أو اختيار بدئها من جديد.
admin-access-problems = القوائم أو أذوناتها تحتاج إلى مراجعة.
admin-show-problems = عرض المشكلات
admin-foreign-list = في الموقع قائمة باسم { $list } لم ينشئها Kudos Wall ولن يمسّها. يُرجى إعادة تسميتها أو استخدام موقع آخر.
admin-foreign-column = في القائمة { $list } عمود خاص بها باسم { $column }، والترقية تحتاج إلى هذا الاسم. يُرجى نسخ ما يلزم منه ثم حذفه وإعادة الترقية.
admin-rows-refused = يرفض SharePoint تغيير هذه الصفوف في { $list }: { $rows }. يُرجى إلغاء تأمينها أو حذفها هناك ثم إعادة المحاولة.
admin-staff-unknown = مجموعة الموظفين غير واضحة. يُرجى اختيار مجموعة أو البحث عنها بالاسم.

admin-export = تصدير CSV
admin-export-elsewhere = لا يمكن تنزيل الملفات في Copilot. لتصدير CSV، يُرجى فتح جزء ويب Kudos Wall في صفحة SharePoint واختيار «إدارة».
admin-exporting =
    { $count ->
        [zero] جارٍ التصدير: { $count } صف حتى الآن
        [one] جارٍ التصدير: صف واحد حتى الآن
        [two] جارٍ التصدير: صفان حتى الآن
        [few] جارٍ التصدير: { $count } صفوف حتى الآن
        [many] جارٍ التصدير: { $count } صفًا حتى الآن
       *[other] جارٍ التصدير: { $count } صف حتى الآن
    }
admin-exported =
    { $count ->
        [zero] تم تصدير { $count } صف إلى { $file }.
        [one] تم تصدير صف واحد إلى { $file }.
        [two] تم تصدير صفين إلى { $file }.
        [few] تم تصدير { $count } صفوف إلى { $file }.
        [many] تم تصدير { $count } صفًا إلى { $file }.
       *[other] تم تصدير { $count } صف إلى { $file }.
    }
admin-download-refused = تعذّر على المستعرض إنشاء الملف. يُرجى تصدير رسائل شكر أقل في كل مرة.
admin-date-in = التاريخ ({ $zone })
admin-kind = النوع
admin-to = إلى
admin-email-of = { $person } (البريد الإلكتروني)
admin-added-thanks = شكر مضاف
admin-team-kudos = رسالة شكر لفريق
admin-reply = رد
admin-hidden-kudos = مخفية من الحائط
admin-preference = تفضيل
admin-report = بلاغ
admin-other-cells = قيم مخزنة أخرى
admin-in-reply-to = ردًا على
retention-hint = بعد حفظ المدة، لا يُعرض ما هو أقدم منها ولا يُحتسب لأحد. ويبقى في القوائم إلى حين تنظيفها.
retention-keep-for = مدة استبقاء رسائل الشكر
retention-for-ever = بلا حد
retention-months =
    { $count ->
        [zero] { $count } شهر
        [one] شهر واحد
        [two] شهران
        [few] { $count } أشهر
        [many] { $count } شهرًا
       *[other] { $count } شهر
    }
retention-save = حفظ المدة
retention-purge-title = ما تجاوز المدة
retention-purge-hint = ينقل التنظيف هذه الصفوف إلى سلة المحذوفات، فتبقى فيها حتى 93 يومًا ما لم تُفرَّغ.
retention-nothing = ليس في القوائم ما تجاوز المدة.
retention-dates = تواريخ رسائل الشكر من { $first } إلى { $last }.
retention-kudos = رسائل الشكر
retention-responses = الشكر المضاف والردود
retention-hidings = اختيارات إخفاء رسائل الشكر
retention-purge = تنظيف…
retention-question =
    { $count ->
        [zero] نقل { $count } صف إلى سلة المحذوفات؟
        [one] نقل صف واحد إلى سلة المحذوفات؟
        [two] نقل صفين إلى سلة المحذوفات؟
        [few] نقل { $count } صفوف إلى سلة المحذوفات؟
        [many] نقل { $count } صفًا إلى سلة المحذوفات؟
       *[other] نقل { $count } صف إلى سلة المحذوفات؟
    }
retention-purge-them = تأكيد التنظيف
retention-purged =
    { $count ->
        [zero] تم نقل { $count } صف إلى سلة المحذوفات.
        [one] تم نقل صف واحد إلى سلة المحذوفات.
        [two] تم نقل صفين إلى سلة المحذوفات.
        [few] تم نقل { $count } صفوف إلى سلة المحذوفات.
        [many] تم نقل { $count } صفًا إلى سلة المحذوفات.
       *[other] تم نقل { $count } صف إلى سلة المحذوفات.
    }
asking-which = أي «{ $name }» هو المقصود؟
asking-which-of-many = فرق كثيرة تطابق «{ $name }». هل المقصود أحد هذه؟
asking-no-value = لا توجد قيمة للشركة باسم «{ $name }».
asking-no-team = لا يوجد فريق باسم «{ $name }».
asking-no-period = يتعذّر على الحائط فهم «{ $name }» كفترة.
asking-no-view = ليس في الحائط طريقة عرض باسم «{ $name }».
asking-not-in-my-team = ليس في «فريقي» بحث ولا تصفية حسب الفريق.
asking-given-by-group = يعرض الحائط ما أرسله شخص واحد. أما المجموعة فيعرض ما استلمته فقط.
asking-hidden-by-others = لا يرى رسائل الشكر المخفية إلا المستلم الذي أخفاها.
asking-one-at-a-time = رسائل شكر مَن تُعرض أولًا؟
asking-nobody = لا أحد يطابق «{ $name }».
asking-nobody-but-near = لا أحد يطابق «{ $name }». هل المقصود أحد هؤلاء؟
asking-more-people = هناك نتائج أخرى. يُرجى إعادة السؤال بالاسم الكامل أو بعنوان بريد إلكتروني.
asking-do-without = عرض رسائل الشكر بدون هذا
about-title = حول Kudos Wall
about-values = قيمنا
about-who-sees-what = من يرى ماذا
about-readers = يقرأ الحائط مالكو الموقع، وكذلك: { $readers }.
about-ranks-people = ترتّب لوحات الصدارة الأشخاص بأسمائهم. يمكنك إخفاء اسمك منها في «إعداداتي».
about-ranks-teams = ترتّب لوحات الصدارة الفرق دون الأشخاص.
about-ranks-nobody = لا ترتيب لأحد.
about-pages-open = يمكن للزملاء فتح صفحة برسائل شكرك المستلَمة والمرسَلة.
about-pages-open-unless-closed = يمكن للزملاء فتح صفحة برسائل شكرك، ما لم تُغلق من «إعداداتي».
about-pages-closed = لا يمكن للزملاء فتح صفحة برسائل شكرك.
about-my-team-on = يرى المديرون في «فريقي» ما استلمه مرؤوسوهم المباشرون.
about-my-team-off = ليس للمديرين طريقة عرض خاصة.
about-taking-back = يمكنك سحب رسالة شكر أرسلتها، وإخفاء رسالة استلمتها.
about-private = يُرسل الشكر الخاص عبر دردشة Teams، ولا يُخزَّن هنا أبدًا.
about-model = يطّلع Copilot على ما تعرضه البطاقة، عدا رسائل الشكر التي تذكر من اختار عدم الظهور.
about-list-is-readable = تحدد هذه الخيارات ما يعرضه الحائط. ويمكن لقرّائه أيضًا فتح قائمته في SharePoint، وللمالكين تصديرها.
about-kept-for-ever = تُحفظ رسائل الشكر بلا حد زمني.

## For owners: set-up and repair

setup-where = أين تُحفظ رسائل الشكر؟
setup-where-hint = تُحفظ رسائل الشكر في قوائم على موقع SharePoint بملكيتك. يمكنك استخدام موقع موجود أو إنشاء موقع هنا.
setup-address = عنوان الموقع
setup-address-hint = يمكنك لصق عنوان أي صفحة من الموقع أو كتابة مساره.
setup-create-site = إنشاء الموقع
setup-creating-site = ينشئ SharePoint الموقع. قد يستغرق ذلك دقيقة.
setup-continue = متابعة
setup-another-site = استخدام موقع آخر

setup-who = من هم الموظفون؟
setup-who-hint = يمكنهم إرسال رسائل الشكر وقراءتها كلها، على الحائط وفي قائمته. والإدارة لمالكي الموقع وحدهم.
setup-no-change = كما هو الآن: { $name }
setup-employees = الجميع باستثناء المستخدمين الخارجيين
setup-employees-hint = مؤسستك كلها دون الضيوف
setup-members = أعضاء الموقع
setup-members-hint = بمن فيهم الأعضاء الضيوف
setup-group = مجموعة أخرى
setup-group-hint = مجموعة أمان أو Microsoft 365 أو SharePoint، بمن فيها من ضيوف
setup-group-name = اسم المجموعة
setup-with-guests = تشمل كل الضيوف الخارجيين
setup-choose-group = يُرجى البحث عن المجموعة واختيارها من النتائج.
setup-apply-staff = تعيينهم كموظفين

setup-what-set-up-does = يضيف الإعداد ثماني قوائم إلى الموقع، مع مستويات الأذونات اللازمة لها. ولا يغيّر أي قائمة أخرى، ولا يُظهر للموظفين شيئًا آخر.
setup-questions = ما الذي يجوز عرضه عن الأشخاص؟
setup-questions-hint = قد تلزم موافقة مجلس العاملين. يمكنك تغيير كل إجابة لاحقًا في «الإعدادات».
setup-ask-ranking = ترتيب الأشخاص بأسمائهم؟
setup-ranking-hint = تعرض لوحات الصدارة الأكثر استلامًا وإرسالًا، عدا من اختاروا عدم الظهور. ومع «لا» ترتّب الفرق.
setup-ask-pages = هل يجوز للزملاء فتح صفحات بعضهم؟
setup-ask-my-team = هل تتاح «فريقي» للمديرين؟
setup-yes = نعم
setup-no = لا
setup-unanswered = يُرجى الإجابة أولًا عن الأسئلة الثلاثة بشأن الأشخاص.
setup-restore-lists = يُرجى استعادة { $lists } من سلة محذوفات الموقع ثم إعادة الفحص. هذه هي الطريقة الوحيدة لاسترجاع الصفوف.
setup-replace-lists = فُقدت الصفوف نهائيًا: البدء بقوائم فارغة. إن كانت بينها اختيارات عدم الظهور، تتوقف لوحات الأسماء.
setup-settings-lost = إعدادات هذا الحائط مفقودة أو تالفة.
setup-what-repair-does = يُبقي الإصلاح كل رسائل الشكر، ويعيد آخر إعدادات سليمة. وإن فُقد خيار لوحات الصدارة، تبقى متوقفة إلى حين تشغيلها.
setup-repair = إصلاح
setup-working = جارٍ تحضير القوائم…
setup-safe-to-repeat = إعادة التشغيل آمنة، وتتابع العملية من حيث توقفت.

setup-check = فحص السلامة
setup-check-hint = يقارن القوائم والأعمدة والفهارس والأذونات بما يحتاج إليه الحائط.
setup-check-again = إعادة الفحص
setup-all-well = القوائم جاهزة وأذوناتها صحيحة.
setup-problems =
    { $count ->
        [zero] لم يكشف الفحص عن مشكلات.
        [one] كشف الفحص عن مشكلة واحدة.
        [two] كشف الفحص عن مشكلتين.
        [few] كشف الفحص عن { $count } مشكلات.
        [many] كشف الفحص عن { $count } مشكلة.
       *[other] كشف الفحص عن { $count } مشكلة.
    }
setup-last-step = بقيت خطوة واحدة
setup-last-step-hint = لا تعرف بطاقات المستخدمين مكان هذا الموقع بعد. إن رفض SharePoint خاصية المستأجر، يُحفظ العنوان في قائمة صغيرة في كتالوج التطبيقات لا يغيّرها إلا مالكوه.
setup-announce = استخدام هذا الموقع للجميع
setup-announced = تستخدم بطاقات الجميع هذا الموقع الآن.
setup-points-elsewhere = تستخدم البطاقات الآن { $address }. ستبقى رسائل الشكر الموجودة هناك في مكانها، وتختفي من الحائط.
setup-other-ways = طرق أخرى
setup-by-stamp = تضمين العنوان في الحزمة ثم تحميلها:
setup-by-shell = أو السماح بالبرامج النصية المخصصة في كتالوج التطبيقات، وتشغيل هذا في SharePoint Online Management Shell:
setup-app-catalog = عنوان كتالوج التطبيقات

setup-wrong-level = مستوى الأذونات «{ $level }» مفقود أو تم تغييره.
setup-read-level = عُدّل مستوى «قراءة» في الموقع، وهو ممنوح للموظفين على الإعدادات. يمنحهم الإصلاح هناك مستوى خاصًا بالتطبيق.
setup-lockdown = يمنع وضع التأمين الموظفين من القوائم. يتيحها الإصلاح لهم، ولا يُظهر شيئًا آخر من الموقع.
setup-shut-out = ليس للموظفين إذن الوصول إلى الموقع. يتيح لهم الإصلاح القوائم، ولا يُظهر شيئًا آخر.
setup-astray = أصبح اسم { $list } هو «{ $title }»، فلا تجدها البطاقات. يعيد الإصلاح إليها اسمها.
setup-twin =
    { $count ->
        [zero] في «{ $title }» { $count } صف مكانها { $list }، ولا يقرؤها الحائط. يمكنك تبديل اسمَي القائمتين لاستخدامها، أو مسح وصفها لإبقائها أرشيفًا.
        [one] في «{ $title }» صف واحد مكانه { $list }، ولا يقرؤه الحائط. يمكنك تبديل اسمَي القائمتين لاستخدامها، أو مسح وصفها لإبقائها أرشيفًا.
        [two] في «{ $title }» صفان مكانهما { $list }، ولا يقرؤهما الحائط. يمكنك تبديل اسمَي القائمتين لاستخدامها، أو مسح وصفها لإبقائها أرشيفًا.
        [few] في «{ $title }» { $count } صفوف مكانها { $list }، ولا يقرؤها الحائط. يمكنك تبديل اسمَي القائمتين لاستخدامها، أو مسح وصفها لإبقائها أرشيفًا.
        [many] في «{ $title }» { $count } صفًا مكانها { $list }، ولا يقرؤها الحائط. يمكنك تبديل اسمَي القائمتين لاستخدامها، أو مسح وصفها لإبقائها أرشيفًا.
       *[other] في «{ $title }» { $count } صف مكانها { $list }، ولا يقرؤها الحائط. يمكنك تبديل اسمَي القائمتين لاستخدامها، أو مسح وصفها لإبقائها أرشيفًا.
    }
setup-no-versions = لا تحتفظ { $list } بإصدارات، فلن تمكن استعادة الإعدادات إن تلفت.
setup-row-apart = للصف { $id } في { $list } أذونات خاصة به، ويزيلها الإصلاح.
setup-row-hidden = الصف { $id } في { $list } مخفي عن الموظفين، فتختلف أرقامهم عن أرقامك. لن يُظهره الإصلاح: يُرجى حذفه أو إزالة أذوناته الخاصة في SharePoint.
setup-wrong-audience = يُذكر للمرسلين قرّاء غير المجموعة التي يمكنها قراءة الحائط.
setup-wrong-keys =
    { $count ->
        [zero] تم تعديل أو استعادة { $count } رسالة شكر في SharePoint، وقد لا تظهر ضمن رسائل الشخص (الصفوف { $rows }). يعيد الإصلاح فهرستها.
        [one] تم تعديل أو استعادة رسالة شكر واحدة في SharePoint، وقد لا تظهر ضمن رسائل الشخص (الصف { $rows }). يعيد الإصلاح فهرستها.
        [two] تم تعديل أو استعادة رسالتي شكر في SharePoint، وقد لا تظهران ضمن رسائل الشخص (الصفان { $rows }). يعيد الإصلاح فهرستهما.
        [few] تم تعديل أو استعادة { $count } رسائل شكر في SharePoint، وقد لا تظهر ضمن رسائل الشخص (الصفوف { $rows }). يعيد الإصلاح فهرستها.
        [many] تم تعديل أو استعادة { $count } رسالة شكر في SharePoint، وقد لا تظهر ضمن رسائل الشخص (الصفوف { $rows }). يعيد الإصلاح فهرستها.
       *[other] تم تعديل أو استعادة { $count } رسالة شكر في SharePoint، وقد لا تظهر ضمن رسائل الشخص (الصفوف { $rows }). يعيد الإصلاح فهرستها.
    }
setup-list-missing = القائمة { $list } مفقودة.
setup-inherits = ترث { $list } أذونات الموقع، فيمكن لأعضائه تغيير أي صف.
setup-searchable = تظهر { $list } في البحث.
setup-item-security = الأذونات على مستوى العنصر في { $list } غير صحيحة.
setup-column-missing = ينقص { $list } العمود { $column }.
setup-no-index = العمود { $column } في { $list } بلا فهرس. يبقى الحائط دقيقًا بدونه لكنه أبطأ. ربما لا يزال SharePoint ينشئه، وقد يرفضه في قائمة طويلة.
setup-column-options = خيارات العمود { $column } في { $list } غير صحيحة: مطلوب أو مفهرس أو فريد أو نص منسق.
setup-column-type = نوع العمود { $column } في { $list } غير صحيح. يُرجى إرجاعه من إعدادات القائمة؛ فالإصلاح لا يغيّره خشية فقدان بيانات.
setup-lacks = يلزم منح «{ $who }» المستوى { $level } على { $list }.
setup-excess = لدى «{ $who }» المستوى { $level } على { $list }، ويزيله الإصلاح.

## For owners: the upgrade

upgrade-due = هناك ترقية جاهزة
upgrade-unfinished = لم تكتمل الترقية
upgrade-running = جارٍ الترقية…
upgrade-why = تُبقي الحائط سريعًا مهما كثرت رسائل الشكر، وتحافظ على كل الرسائل والإعدادات والأذونات.
upgrade-adds = تضيف ثلاث قوائم وبعض الأعمدة، للأشخاص الحاليين أنفسهم.
upgrade-moves = تنقل الشكر المضاف إلى قائمة خاصة به. وقد خرج بالفعل من الإجماليات واللوحات، ويظهر بالاسم على بطاقته.
upgrade-meanwhile = يمكن للموظفين مواصلة الإرسال. يُرجى إبقاء هذه الصفحة مفتوحة، أو الإيقاف والاستئناف لاحقًا.
upgrade-start = الترقية الآن
upgrade-resume = استئناف الترقية
upgrade-stop = إيقاف
upgrade-starting = جارٍ فحص القوائم…
upgrade-step-lists = الخطوة 1 من 4، تحضير القوائم: { $done } من { $all }
upgrade-step-searching = الخطوة 2 من 4، البحث عن الشكر المضاف في الصفوف: { $done } من { $all }
upgrade-step-moving = الخطوة 3 من 4، نقل الشكر المضاف: { $done } من { $all }
upgrade-step-keying = الخطوة 4 من 4، فهرسة صفوف رسائل الشكر: { $done } من { $all }
upgrade-nearly-done = بقي أقل من دقيقة في هذه الخطوة
upgrade-done = اكتملت الترقية.
upgrade-minutes-left =
    { $count ->
        [zero] بقي نحو { $count } دقيقة في هذه الخطوة
        [one] بقي نحو دقيقة واحدة في هذه الخطوة
        [two] بقي نحو دقيقتين في هذه الخطوة
        [few] بقي نحو { $count } دقائق في هذه الخطوة
        [many] بقي نحو { $count } دقيقة في هذه الخطوة
       *[other] بقي نحو { $count } دقيقة في هذه الخطوة
    }
upgrade-hours-left =
    { $count ->
        [zero] بقي نحو { $count } ساعة في هذه الخطوة
        [one] بقي نحو ساعة واحدة في هذه الخطوة
        [two] بقي نحو ساعتين في هذه الخطوة
        [few] بقي نحو { $count } ساعات في هذه الخطوة
        [many] بقي نحو { $count } ساعة في هذه الخطوة
       *[other] بقي نحو { $count } ساعة في هذه الخطوة
    }
upgrade-thanks-left =
    { $count ->
        [zero] تعذّر نقل { $count } من الشكر المضاف، كما يحدث عند مغادرة صاحبه. يبقى على بطاقته، ولا يلزم أي إجراء.
        [one] تعذّر نقل { $count } من الشكر المضاف، كما يحدث عند مغادرة صاحبه. يبقى على بطاقته، ولا يلزم أي إجراء.
        [two] تعذّر نقل { $count } من الشكر المضاف، كما يحدث عند مغادرة صاحبه. يبقى على بطاقته، ولا يلزم أي إجراء.
        [few] تعذّر نقل { $count } من الشكر المضاف، كما يحدث عند مغادرة صاحبه. يبقى على بطاقته، ولا يلزم أي إجراء.
        [many] تعذّر نقل { $count } من الشكر المضاف، كما يحدث عند مغادرة صاحبه. يبقى على بطاقته، ولا يلزم أي إجراء.
       *[other] تعذّر نقل { $count } من الشكر المضاف، كما يحدث عند مغادرة صاحبه. يبقى على بطاقته، ولا يلزم أي إجراء.
    }

## Checking a tenant

checkup-introduction = يجرّب بأذوناتك ما يحتاج إليه Kudos Wall من Microsoft 365. يكتب بضعة صفوف اختبارية لا يعرضها أي حائط، ثم ينقلها إلى سلة المحذوفات. لا يتم إعلام أحد.
checkup-run = تشغيل الفحص
checkup-running = جارٍ الفحص…
checkup-all-passed = كل ما أمكنت تجربته يعمل.
checkup-works-with-gaps =
    { $count ->
        [zero] يعمل Kudos Wall بدون { $count } جزء اختياري.
        [one] يعمل Kudos Wall بدون جزء اختياري واحد.
        [two] يعمل Kudos Wall بدون جزأين اختياريين.
        [few] يعمل Kudos Wall بدون { $count } أجزاء اختيارية.
        [many] يعمل Kudos Wall بدون { $count } جزءًا اختياريًا.
       *[other] يعمل Kudos Wall بدون { $count } جزء اختياري.
    }
checkup-some-failed =
    { $count ->
        [zero] لم يفشل أي فحص.
        [one] فشل فحص واحد.
        [two] فشل فحصان.
        [few] فشل { $count } فحوص.
        [many] فشل { $count } فحصًا.
       *[other] فشل { $count } فحص.
    }
checkup-passed = نجح
checkup-failed = فشل
checkup-unavailable = غير متوفر
checkup-skipped = لم يُجرَّب
checkup-after-failure = لم يُجرَّب بسبب فشل أعلاه.
checkup-as-owner = هذا مسموح للمالكين. يُرجى طلب تشغيل الفحص من شخص من غير المالكين.
checkup-short-list = القائمة لا تزال أقصر من أن يُحكم عليها.
checkup-opaque-token = لا يبيّن تسجيل دخولك ما تمت الموافقة عليه. يمكن للمسؤول مراجعة «الوصول إلى API».

checkup-wasm = تقنية WebAssembly تعمل هنا
checkup-wasm-remedy = يمنعها هذا الإطار، فتعمل البطاقات بلغة JavaScript الأبطأ. لا يمكن تغيير ذلك إلا من Microsoft: يُرجى إرسال النتيجة أدناه إلينا.
checkup-storage = يمكن حفظ المسودات
checkup-storage-remedy = ستُفقد المسودة عند إعادة التحميل. يُرجى السماح في المستعرض بملفات تعريف الارتباط وبيانات الموقع لعنوان SharePoint لديك.
checkup-find-site = تم العثور على موقع رسائل الشكر
checkup-find-site-remedy = على أحد المالكين إكمال الإعداد حتى «استخدام هذا الموقع للجميع». إن تم ذلك، يمكن للمسؤول تضمين عنوان الموقع في الحزمة.
checkup-read-settings = يمكنك قراءة إعداداته
checkup-access-remedy = يُرجى الطلب من أحد المالكين فتح «القوائم والوصول» والتأكد من أنك من الموظفين وإصلاح ما يظهر.
checkup-picker = يعثر SharePoint على الأشخاص
checkup-picker-remedy = لا يمكن للضيوف البحث عن الأشخاص. ولغيرهم، يمكن للمسؤول الموافقة على User.ReadBasic.All ليعثر عليهم Graph.
checkup-graph-is-enough = يكفي Microsoft Graph، لكن قد يضطر المرسلون إلى اختيار الفريق. يُرجى إرسال النتيجة أدناه إلينا.
checkup-departments = يعرف قسمك
checkup-departments-remedy = سيضطر المرسلون إلى اختيار فريقك. يمكن للمسؤول إدخال قسمك في Entra ID.
checkup-graph = يعثر Microsoft Graph على الأشخاص
checkup-graph-remedy = يكفي بحث SharePoint. لإضافة Graph، يوافق المسؤول على User.ReadBasic.All في «الوصول إلى API».
checkup-chat = تمت الموافقة على دردشة Teams
checkup-chat-remedy = تلزم فقط لإعلامات Teams والشكر الخاص. يوافق المسؤول على Chat.Create وChatMessage.Send في «الوصول إلى API».
checkup-add = يمكنك إضافة رسالة شكر
checkup-duplicate = تُرفض النسخة الثانية
checkup-forgery = لا يمكن تزوير المرسل والتاريخ
checkup-edit = لا يمكن تحرير رسالة الشكر
checkup-sorting = يظهر الأحدث أولًا
checkup-paging = تُحمَّل الصفحة التالية
checkup-large-list = يُعثر على رسائل الشكر بعد تجاوز 5000 صف
checkup-date-order = تُفرز القائمة الطويلة حسب التاريخ
checkup-date-order-remedy = الحائط بالدقة نفسها لكنه أبطأ. على أحد المالكين تشغيل الترقية إن ظهرت في «إدارة». وقد يحتاج SharePoint بعدها إلى ساعات لإنشاء الفهرس.
checkup-sifting = يُبحث في القائمة الطويلة على أجزاء
checkup-change-log = يمكن تتبّع تغييرات القائمة
checkup-slower-remedy = الحائط بالدقة نفسها لكنه أبطأ. يُرجى إرسال النتيجة أدناه إلينا.
checkup-withdraw = يمكنك سحب رسائلك
checkup-repair-remedy = يُرجى الطلب من أحد المالكين اختيار «إصلاح» في «القوائم والوصول». إن لم يظهر شيء، يُرجى إرسال النتيجة أدناه إلينا.
checkup-report-remedy = يُرجى إعادة الفحص. إن فشل مجددًا فلا يمكن الوثوق بأرقام الحائط: يُرجى إرسال النتيجة أدناه إلينا.

checkup-for-a-report = للإبلاغ عن خطأ
checkup-report-hint = لا تتضمن النتيجة أسماء أو عناوين أو رسائل.
checkup-copy = نسخ النتيجة
checkup-copied = تم النسخ.
checkup-copy-by-hand = لا يمكن لهذا الإطار استخدام الحافظة. يُرجى تحديد النص أعلاه ونسخه.

## For owners: insights

insights-hint = الاحتساب كما في الحائط: رسالة شكر واحدة لكل مستلم. يظهر الشكر المضاف على بطاقته، ولا يدخل في أي إجمالي أو لوحة.
insights-kudos = رسائل الشكر
insights-givers = المرسلون
insights-recipients = المستلمون
insights-givers-to = المرسلون إلى { $name }
insights-recipients-in = المستلمون في { $name }
insights-not-shown = غير معروض
insights-per-day = رسائل الشكر يوميًا
insights-per-week = رسائل الشكر أسبوعيًا
insights-per-month = رسائل الشكر شهريًا
insights-per-year = رسائل الشكر سنويًا
insights-peak =
    { $count ->
        [zero] الأعلى: { $count } ({ $when })
        [one] الأعلى: { $count } ({ $when })
        [two] الأعلى: { $count } ({ $when })
        [few] الأعلى: { $count } ({ $when })
        [many] الأعلى: { $count } ({ $when })
       *[other] الأعلى: { $count } ({ $when })
    }
insights-column-chart = مخطط عمودي: { $title }. { $peak }. كل الأرقام في الجدول أدناه.
insights-as-table = عرض كجدول
insights-by-value = حسب القيمة
insights-by-team = حسب فريق المستلم
insights-the-rest = الباقي
insights-no-value = بلا قيمة محددة
insights-no-team = بلا فريق
insights-no-kudos = لا رسائل شكر للمخطط
insights-export-replies = تصدير الردود
insights-rows-gone = أُزيل بعض رسائل الشكر هذه بعد احتسابها، فلم يُحفظ شيء. جارٍ تحديث الأرقام. يُرجى إعادة التصدير للحصول عليها.
insights-unreadable =
    { $count ->
        [zero] في القائمة { $count } صف بلا تاريخ أو مرسل أو مستلم. لا تشملها هذه الأرقام ولا التصدير. التفاصيل في «الصفوف الشاردة».
        [one] في القائمة صف واحد بلا تاريخ أو مرسل أو مستلم. لا تشمله هذه الأرقام ولا التصدير. التفاصيل في «الصفوف الشاردة».
        [two] في القائمة صفان بلا تاريخ أو مرسل أو مستلم. لا تشملهما هذه الأرقام ولا التصدير. التفاصيل في «الصفوف الشاردة».
        [few] في القائمة { $count } صفوف بلا تاريخ أو مرسل أو مستلم. لا تشملها هذه الأرقام ولا التصدير. التفاصيل في «الصفوف الشاردة».
        [many] في القائمة { $count } صفًا بلا تاريخ أو مرسل أو مستلم. لا تشملها هذه الأرقام ولا التصدير. التفاصيل في «الصفوف الشاردة».
       *[other] في القائمة { $count } صف بلا تاريخ أو مرسل أو مستلم. لا تشملها هذه الأرقام ولا التصدير. التفاصيل في «الصفوف الشاردة».
    }

## For owners: participation
participation-title = المشاركة
participation-hint = من أرسلوا رسالة شكر إلى أي شخص ومن استلموا واحدة في كل قسم، قياسًا بعدد الموظفين اليوم.
participation-compared = التغيّرات بالنقاط المئوية، وفترة المقارنة: { $period }.
participation-not-compared = لا توجد فترة كاملة قبل هذه للمقارنة بها.
participation-group = القسم
participation-gave = أرسلوا
participation-received = استلموا
participation-everyone = كل الأقسام
participation-only-measured = { $name }، حيث عدد الموظفين معروف
participation-no-division = أقسام أخرى
participation-percent = { $number }%
participation-of = { $people } من { $staff }
participation-people =
    { $count ->
        [zero] لا أحد
        [one] شخص واحد
        [two] شخصان
        [few] { $count } أشخاص
        [many] { $count } شخصًا
       *[other] { $count } شخص
    }
participation-points = { $change } نقطة
participation-by-department = حسب القسم
participation-trend = المشاركة بمرور الوقت
participation-each-day = خلال كل يوم
participation-each-week = خلال كل أسبوع
participation-each-month = خلال كل شهر
participation-each-year = خلال كل عام
participation-trend-chart = مخطط عمودي: المشاركة بمرور الوقت. كل الأرقام في الجدول أدناه.
participation-trend-table = عرض الاتجاه كجدول
participation-estimated = تشير ≈ إلى عدد موظفين تقديري.
participation-over = † المشاركون أكثر من عدد الموظفين. ربما كان العدد قديمًا، أو غادر بعضهم أو انتقل.
participation-pooled = لا تُعرض المجموعات الأقل من خمسة أشخاص منفردة، بل مع غيرها، كي لا تُستنتج أرقامها من الإجمالي أيضًا.
participation-too-few = المعروفون في هذه الأقسام أقل من خمسة أشخاص، فلا تُعرض أرقام. يمكنك إدخال أعداد موظفيها في «الإعدادات» أو اختيار فترة أطول.
participation-no-headcount =
    { $count ->
        [zero] هناك { $count } قسم بلا عدد موظفين. لا نسبة لصفوفها، ولا تدخل في إجمالي له نسبة. يمكنك إضافة العدد في «الإعدادات».
        [one] هناك قسم واحد بلا عدد موظفين. لا نسبة لصفّه، ولا يدخل في إجمالي له نسبة. يمكنك إضافة العدد في «الإعدادات».
        [two] هناك قسمان بلا عدد موظفين. لا نسبة لصفّيهما، ولا يدخلان في إجمالي له نسبة. يمكنك إضافة العدد في «الإعدادات».
        [few] هناك { $count } أقسام بلا عدد موظفين. لا نسبة لصفوفها، ولا تدخل في إجمالي له نسبة. يمكنك إضافة العدد في «الإعدادات».
        [many] هناك { $count } قسمًا بلا عدد موظفين. لا نسبة لصفوفها، ولا تدخل في إجمالي له نسبة. يمكنك إضافة العدد في «الإعدادات».
       *[other] هناك { $count } قسم بلا عدد موظفين. لا نسبة لصفوفها، ولا تدخل في إجمالي له نسبة. يمكنك إضافة العدد في «الإعدادات».
    }
participation-unplaced-givers =
    { $count ->
        [zero] من المرسلين { $count } شخص بلا قسم معروف، ولا تشملهم هذه الأرقام.
        [one] من المرسلين شخص واحد بلا قسم معروف، ولا تشمله هذه الأرقام.
        [two] من المرسلين شخصان بلا قسم معروف، ولا تشملهما هذه الأرقام.
        [few] من المرسلين { $count } أشخاص بلا قسم معروف، ولا تشملهم هذه الأرقام.
        [many] من المرسلين { $count } شخصًا بلا قسم معروف، ولا تشملهم هذه الأرقام.
       *[other] من المرسلين { $count } شخص بلا قسم معروف، ولا تشملهم هذه الأرقام.
    }
participation-unplaced-recipients =
    { $count ->
        [zero] من المستلمين { $count } شخص بلا قسم معروف، ولا تشملهم هذه الأرقام.
        [one] من المستلمين شخص واحد بلا قسم معروف، ولا تشمله هذه الأرقام.
        [two] من المستلمين شخصان بلا قسم معروف، ولا تشملهما هذه الأرقام.
        [few] من المستلمين { $count } أشخاص بلا قسم معروف، ولا تشملهم هذه الأرقام.
        [many] من المستلمين { $count } شخصًا بلا قسم معروف، ولا تشملهم هذه الأرقام.
       *[other] من المستلمين { $count } شخص بلا قسم معروف، ولا تشملهم هذه الأرقام.
    }

## For owners: reported kudos

moderation-title = رسائل الشكر المُبلَّغ عنها
moderation-hint = يظهر المبلِّغون بالتناوب، كلٌّ بأقدم بلاغاته. تبقى رسالة الشكر المُبلَّغ عنها على الحائط إلى حين إزالتها.
moderation-none = لا بلاغات مفتوحة
moderation-none-hint = عند الإبلاغ عن رسالة شكر أو رد، يظهر البلاغ هنا.
moderation-further =
    { $count ->
        [zero] يظهر { $count } أيضًا مع إغلاق هذه البلاغات.
        [one] يظهر { $count } أيضًا مع إغلاق هذه البلاغات.
        [two] يظهر { $count } أيضًا مع إغلاق هذه البلاغات.
        [few] يظهر { $count } أيضًا مع إغلاق هذه البلاغات.
        [many] يظهر { $count } أيضًا مع إغلاق هذه البلاغات.
       *[other] يظهر { $count } أيضًا مع إغلاق هذه البلاغات.
    }
moderation-parties = من { $giver } إلى { $recipients }
moderation-team = فريق { $name }
moderation-unknown-team = فريق غير معروف
moderation-reported-by = بلاغ من { $name }
moderation-no-reason = لم يُذكر سبب.
moderation-gone = لم تعد رسالة الشكر هذه على الحائط.
moderation-expired = تجاوزت رسالة الشكر هذه مدة الاستبقاء، فلا يراها أحد. سيزيلها التنظيف التالي مع بلاغاتها.
moderation-no-card = الصف ذو المعرّف { $id } موجود في القائمة، لكن يتعذّر عرضه كرسالة شكر.
moderation-remove = إزالة رسالة الشكر
moderation-dismiss = رفض البلاغ
moderation-question = إزالة رسالة الشكر هذه لدى كل مستلميها؟ ستُنقل مع ردودها إلى سلة محذوفات الموقع، ولن يظهر الشكر المضاف إليها.
moderation-remove-it = نعم، إزالة
moderation-removed = أُزيلت رسالة الشكر ولم تعد تُحتسب.
moderation-dismissed = تم رفض البلاغ.
moderation-unread = تعذّرت قراءة رسالة الشكر هذه.
moderation-reply-by = رد من { $name }
moderation-on-this-kudos = ردًا على رسالة الشكر هذه:
moderation-reply-gone = لم يعد هذا الرد على الحائط.
moderation-remove-reply = إزالة الرد
moderation-reply-question = إزالة هذا الرد؟ سيُنقل إلى سلة محذوفات الموقع، وتبقى رسالة الشكر.
moderation-reply-removed = تمت إزالة الرد.
moderation-further-rows =
    { $count ->
        [zero] لرسالة الشكر هذه { $count } صف آخر غير معروض.
        [one] لرسالة الشكر هذه صف آخر غير معروض.
        [two] لرسالة الشكر هذه صفان آخران غير معروضين.
        [few] لرسالة الشكر هذه { $count } صفوف أخرى غير معروضة.
        [many] لرسالة الشكر هذه { $count } صفًا آخر غير معروض.
       *[other] لرسالة الشكر هذه { $count } صف آخر غير معروض.
    }
moderation-further-reports =
    { $count ->
        [zero] لم يتم عرض { $count } بلاغ.
        [one] لم يتم عرض بلاغ واحد.
        [two] لم يتم عرض بلاغين.
        [few] لم يتم عرض { $count } بلاغات.
        [many] لم يتم عرض { $count } بلاغًا.
       *[other] لم يتم عرض { $count } بلاغ.
    }
moderation-frequent-reporter =
    { $count ->
        [zero] البلاغات المفتوحة من { $name }: { $count }.
        [one] البلاغات المفتوحة من { $name }: { $count }.
        [two] البلاغات المفتوحة من { $name }: { $count }.
        [few] البلاغات المفتوحة من { $name }: { $count }.
        [many] البلاغات المفتوحة من { $name }: { $count }.
       *[other] البلاغات المفتوحة من { $name }: { $count }.
    }
moderation-dismiss-all = رفض الكل…
moderation-dismiss-all-question = رفض كل بلاغات هذا الشخص، حتى غير المقروءة؟ تبقى رسائل الشكر وبلاغات الآخرين.
moderation-dismiss-them = نعم، رفضها
moderation-all-dismissed =
    { $count ->
        [zero] تم رفض { $count } بلاغ.
        [one] تم رفض بلاغ واحد.
        [two] تم رفض بلاغين.
        [few] تم رفض { $count } بلاغات.
        [many] تم رفض { $count } بلاغًا.
       *[other] تم رفض { $count } بلاغ.
    }
moderation-pile = حالة البلاغات
moderation-open-pile = المفتوحة
moderation-dismissed-pile = المرفوضة
moderation-none-dismissed = لا بلاغات مرفوضة
moderation-none-dismissed-hint = يُحفظ البلاغ المرفوض هنا، وتمكن إعادة فتحه.
moderation-bring-back = إعادة الفتح
moderation-brought-back = أُعيد فتح البلاغ.
moderation-frequent-dismissed =
    { $count ->
        [zero] البلاغات المرفوضة من { $name }: { $count }.
        [one] البلاغات المرفوضة من { $name }: { $count }.
        [two] البلاغات المرفوضة من { $name }: { $count }.
        [few] البلاغات المرفوضة من { $name }: { $count }.
        [many] البلاغات المرفوضة من { $name }: { $count }.
       *[other] البلاغات المرفوضة من { $name }: { $count }.
    }
moderation-bring-all-back = إعادة فتح الكل…
moderation-bring-all-back-question = إعادة فتح كل بلاغات هذا الشخص المرفوضة؟
moderation-bring-them-back = نعم، إعادة فتحها
moderation-all-brought-back =
    { $count ->
        [zero] أُعيد فتح { $count } بلاغ.
        [one] أُعيد فتح بلاغ واحد.
        [two] أُعيد فتح بلاغين.
        [few] أُعيد فتح { $count } بلاغات.
        [many] أُعيد فتح { $count } بلاغًا.
       *[other] أُعيد فتح { $count } بلاغ.
    }
moderation-kept =
    { $count ->
        [zero] البلاغات المرفوضة المحفوظة مع أسماء أصحابها: { $count }.
        [one] البلاغات المرفوضة المحفوظة مع أسماء أصحابها: { $count }.
        [two] البلاغات المرفوضة المحفوظة مع أسماء أصحابها: { $count }.
        [few] البلاغات المرفوضة المحفوظة مع أسماء أصحابها: { $count }.
        [many] البلاغات المرفوضة المحفوظة مع أسماء أصحابها: { $count }.
       *[other] البلاغات المرفوضة المحفوظة مع أسماء أصحابها: { $count }.
    }
moderation-delete-all = حذف الكل…
moderation-delete-all-question = نقل هذه البلاغات المرفوضة إلى سلة محذوفات الموقع؟ لن تمكن بعدها إعادة فتحها هنا.
moderation-delete-them = نعم، حذفها
moderation-all-deleted =
    { $count ->
        [zero] تم حذف { $count } بلاغ.
        [one] تم حذف بلاغ واحد.
        [two] تم حذف بلاغين.
        [few] تم حذف { $count } بلاغات.
        [many] تم حذف { $count } بلاغًا.
       *[other] تم حذف { $count } بلاغ.
    }

## For owners: settings

settings-values = قيم الشركة
settings-values-hint = يمكن لرسالة الشكر أن تذكر إحداها. تغيير اسم القيمة يسري على الرسائل السابقة أيضًا.
settings-add-value = إضافة قيمة
settings-values-limit = حتى { $limit } قيد الاستخدام
settings-teams = الأقسام
settings-teams-hint = هي فرق الحائط. عند كتابتها كما في الدليل، يُملأ قسم المستلم تلقائيًا.
settings-add-team = إضافة قسم
settings-teams-limit = حتى { $limit }
settings-edit = تحرير { $name }
settings-name = الاسم
settings-description = الوصف
settings-artwork = الرسم
settings-colour = اللون
settings-preview = معاينة
settings-retired = خارج الاستخدام
settings-retire = خارج الاستخدام: يبقى في رسائل الشكر السابقة، ولا يتاح للجديدة
settings-move-up = نقل { $name } لأعلى
settings-move-down = نقل { $name } لأسفل
settings-moved = ترتيب { $name } الآن: { $place }.
settings-in-each-language = بكل لغة
settings-in-each-language-hint = يرى كل شخص النص بلغته. وإن كان المربع فارغًا، يرى النص أعلاه.
settings-translated-name = الاسم المترجم
settings-translated-description = الوصف المترجم
settings-old-translations = لا يزال الاسم القديم في بعض اللغات. يمكنك تغييره أو مسحه في «بكل لغة».
settings-delete-asking = حذف…
settings-delete-question = حذف { $name }؟ لن يتم الحذف إلا إذا لم يرد ذلك في أي رسالة شكر.
settings-delete = تأكيد الحذف
settings-keep = إبقاء
settings-deleted = تم حذف { $name }.
settings-value-in-use = لم تُحذف: بعض رسائل الشكر تذكر هذه القيمة. يمكنك إخراجها من الاستخدام.
settings-save = حفظ
settings-saved = تم الحفظ.

settings-boards = لوحات الصدارة
settings-boards-hint = يسري هذا على الحائط وما يطّلع عليه Copilot. ويظل بإمكان كل من يرى الحائط قراءة قائمته.
settings-pages = السماح للزملاء بفتح صفحات بعضهم
settings-pages-hint = تعرض الصفحة ما استلمه الشخص وما أرسله. وحيث لا ترتيب لأحد، يمكن لكل شخص إغلاق صفحته.
settings-my-team = إتاحة «فريقي» للمديرين
settings-my-team-hint = تعرض للمدير ما استلمه مرؤوسوه المباشرون، ومن لم يصله شيء مؤخرًا.
settings-named = الأشخاص بأسمائهم
settings-named-hint = ترتيب الأكثر نيلًا للتقدير وتقديمًا للشكر، عدا من اختاروا عدم الظهور
settings-teams-only = الفرق فقط
settings-teams-only-hint = ترتيب الأقسام دون الأشخاص
settings-off = إيقاف التشغيل
settings-off-hint = عرض رسائل الشكر وإجماليّها دون ترتيب أحد
settings-save-boards = حفظ اللوحات والمنطقة الزمنية
settings-notices = الإعلامات والارتباطات
settings-notices-hint = كيف يعلم المستلمون، وإلى أين يؤدي ارتباط رسالة الشكر.
settings-tell-in-teams = إعلام المستلمين في Teams
settings-tell-in-teams-hint = تُنشر رسالة الشكر أيضًا في دردشة المرسل مع كل مستلم. يجب أن يوافق المسؤول أولًا على Chat.Create وChatMessage.Send في «الوصول إلى API». تشمل هذه الموافقة كل تعليمات SharePoint Framework البرمجية في المستأجر، فيصبح بإمكانها إرسال رسائل دردشة باسم من يستخدمها.
settings-page = عنوان صفحة الحائط
settings-use-this-page = استخدام هذه الصفحة
settings-no-page = لا يمكن للارتباطات من Copilot وTeams فتح الحائط بعد. يُرجى إضافة جزء ويب Kudos Wall إلى صفحة يمكن للموظفين قراءتها، وحفظ عنوانها هنا.
settings-not-a-page = يُرجى فتح الصفحة ونسخ عنوانها من شريط العناوين. يجب أن تكون بدايته { $origin }.
settings-links-open-teams = فتح الارتباطات في تطبيق Teams
settings-links-open-teams-hint = للموظفين الذين ليس لديهم إلا Teams. عندها تفتح الإعلامات والارتباطات المنسوخة تطبيق Kudos، وعلى المسؤول إضافته إلى Teams أولًا.
settings-teams-app = معرّف تطبيق Teams
settings-teams-app-hint = يُغيَّر فقط إن لم تجد الارتباطات التطبيق. يظهر المعرّف في مركز إدارة Teams ضمن «إدارة التطبيقات».
settings-not-an-app-id = معرّف التطبيق 32 رقمًا وحرفًا، في خمس مجموعات بينها واصلات. يمكنك تركه فارغًا لاستخدام المعرّف المعتاد.
settings-save-notices = حفظ الإعلامات والارتباطات

settings-changed-meanwhile = لم يتم الحفظ: غيّر مالك آخر هذا في الأثناء. تعرض الصفحة الآن تغييراته وتُبقي تغييراتك. يُرجى مراجعتها كلها ثم إعادة الحفظ.
settings-blank = يُرجى إدخال اسم.
settings-taken = هذا الاسم موجود في القائمة. يُرجى اختيار غيره.
settings-finish-this-first = يُرجى حفظ هذا التغيير أو إلغاؤه أولًا.
settings-long-label = يُرجى تقصير الاسم. أقصى عدد للأحرف { $limit }.
settings-mend-field = يُرجى تصحيح الحقل المميَّز أولًا.
settings-needs-upgrade = تتطلب القطاعات وأعداد الموظفين والدمج الترقية. يُرجى ترقية القوائم أولًا.
settings-long-division = يُرجى تقصير اسم القطاع. أقصى عدد للأحرف { $limit }.
settings-long-description = يُرجى تقصير الوصف. أقصى عدد للأحرف { $limit }.
settings-too-many-current = أقصى عدد للقيم المستخدمة { $limit }. يُرجى إخراج إحداها من الاستخدام أولًا.
settings-too-many = أقصى سعة للقائمة { $limit }، بما فيها ما خرج من الاستخدام. يُرجى حذف عنصر غير مستخدم أو إعادة تسمية عنصر.

departments-division = القطاع
departments-headcount = عدد الموظفين
departments-type-a-headcount = يُرجى إدخال عدد صحيح حتى { $limit }، أو ترك الحقل فارغًا.
departments-is-estimate = عدد الموظفين تقديري
departments-people =
    { $count ->
        [zero] لا أحد
        [one] شخص واحد
        [two] شخصان
        [few] { $count } أشخاص
        [many] { $count } شخصًا
       *[other] { $count } شخص
    }
departments-about-people =
    { $count ->
        [zero] { $count } شخص (تقديريًا)
        [one] شخص واحد (تقديريًا)
        [two] شخصان (تقديريًا)
        [few] { $count } أشخاص (تقديريًا)
        [many] { $count } شخصًا (تقديريًا)
       *[other] { $count } شخص (تقديريًا)
    }
departments-search = البحث عن قسم
departments-in-division = في القطاع
departments-all-divisions = كل القطاعات
departments-no-division = بلا قطاع
departments-order = فرز حسب
departments-by-name = الاسم
departments-by-division = القطاع
departments-by-headcount = عدد الموظفين
departments-shown =
    { $count ->
        [zero] { $count } قسم من { $all }
        [one] قسم واحد من { $all }
        [two] قسمان من { $all }
        [few] { $count } أقسام من { $all }
        [many] { $count } قسمًا من { $all }
       *[other] { $count } قسم من { $all }
    }
departments-in-use = لم يُحذف: لهذا القسم رسائل شكر. يمكنك إخراجه من الاستخدام أو دمجه في قسم آخر.
departments-delete-unused = حذف غير المستخدم…
departments-none-unused = لكل قسم معروض رسائل شكر، فلا يمكن حذف أي منها.
departments-clear-question =
    { $count ->
        [zero] حذف { $count } قسم بلا رسائل شكر؟ { $names }
        [one] حذف قسم واحد بلا رسائل شكر؟ { $names }
        [two] حذف قسمين بلا رسائل شكر؟ { $names }
        [few] حذف { $count } أقسام بلا رسائل شكر؟ { $names }
        [many] حذف { $count } قسمًا بلا رسائل شكر؟ { $names }
       *[other] حذف { $count } قسم بلا رسائل شكر؟ { $names }
    }
departments-cleared =
    { $count ->
        [zero] تم نقل { $count } قسم إلى سلة محذوفات الموقع.
        [one] تم نقل قسم واحد إلى سلة محذوفات الموقع.
        [two] تم نقل قسمين إلى سلة محذوفات الموقع.
        [few] تم نقل { $count } أقسام إلى سلة محذوفات الموقع.
        [many] تم نقل { $count } قسمًا إلى سلة محذوفات الموقع.
       *[other] تم نقل { $count } قسم إلى سلة محذوفات الموقع.
    }
departments-merge-title = دمج في قسم آخر
departments-merge-into = الدمج في
departments-choose-heir = اختيار قسم
departments-merge-meaning = ستُحتسب رسائل شكر { $old } وأفراده ضمن { $new } في كل رقم وعامل تصفية وارتباط. لن تتغير أي رسالة شكر، ويمكنك التراجع من { $new }.
departments-merge = دمج
departments-merged = يُحتسب قسم { $old } الآن ضمن { $new }.
departments-includes = يشمل { $names }
departments-separate = التراجع عن دمج { $name }
departments-separated = عاد قسم { $name } مستقلًا.
departments-paste = لصق قائمة
departments-list = قائمة الأقسام
departments-list-hint = قسم في كل سطر: اسمه، ثم قطاعه وعدد موظفيه إن توفرا. تُقبل الخلايا المنسوخة من Excel، برؤوس أعمدة أو بدونها. لا يُحذف شيء.
departments-separator = الفاصل بين الأعمدة
departments-automatic = اكتشاف تلقائي
departments-tabs = علامات جدولة
departments-semicolons = فواصل منقوطة (;)
departments-commas = فواصل (,)
departments-only-names = بلا: كل سطر اسم
departments-too-long = عدد الأسطر يتجاوز { $limit }. يُرجى لصق سطر واحد لكل قسم.
departments-from-directory = جلب من الدليل
departments-in-directory = الأقسام في الدليل
departments-directory-hint = هذه الأعداد تقديرية: قد تشمل من غادروا والضيوف والغرف. ولا تحل محل أي عدد أدخلته. يمكنك إلغاء تحديد ما لا يلزم.
departments-directory-empty = لا يعرف بحث الأشخاص في SharePoint أي أقسام. يمكنك لصق قائمة.
departments-totals = جديد: { $new } · متغيّر: { $changed } · بلا تغيير: { $same } · مستبعد: { $left }
departments-faults =
    { $count ->
        [zero] يتعذّر قبول { $count } سطر.
        [one] يتعذّر قبول سطر واحد.
        [two] يتعذّر قبول سطرين.
        [few] يتعذّر قبول { $count } أسطر.
        [many] يتعذّر قبول { $count } سطرًا.
       *[other] يتعذّر قبول { $count } سطر.
    }
departments-on-line = السطر { $line }: { $cause }
departments-new = جديد
departments-changed = متغيّر
departments-was = (سابقًا: { $details })
departments-same = بلا تغيير
departments-heading = عنوان أو رؤوس أعمدة
departments-total = إجمالي
departments-unticked = مستبعد
departments-repeats = تكرار للسطر { $line }
departments-counts-with = يُحتسب أفراده مع { $name }
departments-merged-into = دُمج في { $name }
departments-no-name = بلا اسم. يُرجى إضافة اسم.
departments-bad-headcount = النص «{ $text }» ليس عدد موظفين. يُرجى كتابة عدد صحيح أو تركه فارغًا.
departments-extra-cells = خلاياه أكثر من أعمدة القائمة. يُرجى إضافة رأس لكل عمود أو اختيار فاصل آخر.
departments-partly-counted = دُمج في { $name }. يُرجى إدخال عدد الموظفين لكليهما أو تركه لكليهما.
departments-contradicts = يذكر السطر { $line } لهذا القسم قطاعًا أو عدد موظفين مختلفًا. يُرجى إبقاء أحد السطرين.
departments-save = حفظ الأقسام
departments-saved =
    { $count ->
        [zero] تم حفظ { $count } قسم.
        [one] تم حفظ قسم واحد.
        [two] تم حفظ قسمين.
        [few] تم حفظ { $count } أقسام.
        [many] تم حفظ { $count } قسمًا.
       *[other] تم حفظ { $count } قسم.
    }

settings-star = نجمة
settings-people = أشخاص
settings-target = هدف
settings-lightbulb = مصباح
settings-rocket = صاروخ
settings-heart = قلب
settings-trophy = كأس
settings-handshake = مصافحة
settings-shield = درع
settings-leaf = ورقة شجر
settings-book = كتاب
settings-blue = أزرق
settings-teal = أزرق مخضر
settings-gold = ذهبي
settings-purple = أرجواني
settings-green = أخضر
settings-orange = برتقالي
settings-pink = وردي
settings-steel = فولاذي

## For owners: personal data

personal-title = تصدير بيانات شخص أو محوها
personal-hint = يعثر على كل من عرفه الموقع، حتى من غادروا، ويبحث في كل صفوف قوائم الحائط.
personal-name-or-email = الاسم أو البريد الإلكتروني
personal-nobody = لا يعرف الموقع أحدًا بهذا الاسم. يمكنك تجربة جزء من الاسم، أو اسم أو عنوان سابق.
personal-too-many =
    { $count ->
        [zero] الأوائل من { $count } نتيجة. يُرجى كتابة المزيد لتضييق البحث.
        [one] نتيجة واحدة. يُرجى كتابة المزيد لتضييق البحث.
        [two] الأولى من نتيجتين. يُرجى كتابة المزيد لتضييق البحث.
        [few] الأوائل من { $count } نتائج. يُرجى كتابة المزيد لتضييق البحث.
        [many] الأوائل من { $count } نتيجة. يُرجى كتابة المزيد لتضييق البحث.
       *[other] الأوائل من { $count } نتيجة. يُرجى كتابة المزيد لتضييق البحث.
    }
personal-signs-in-as = البريد { $email }، وتسجيل الدخول باسم { $name }
personal-choose = اختيار
personal-someone-else = اختيار شخص آخر
personal-found =
    { $count ->
        [zero] لم يُعثر على صفوف
        [one] تم العثور على صف واحد
        [two] تم العثور على صفين
        [few] تم العثور على { $count } صفوف
        [many] تم العثور على { $count } صفًا
       *[other] تم العثور على { $count } صف
    }
personal-nothing = ليس في القوائم صفوف من هذا الشخص أو إليه أو عنه.
personal-received = المستلَم من رسائل الشكر والشكر المضاف
personal-given = المرسَل من رسائل الشكر والشكر المضاف والردود
personal-joined = شكر الآخرين وردودهم على رسائل الشكر التي ستُمحى
personal-reports-made = بلاغات من هذا الشخص
personal-reports-about = بلاغات عن رسائل شكره وردوده
personal-preferences = التفضيلات ورسائل الشكر المخفية
personal-other = صفوف أخرى، مثل آخر زيارة
personal-erase = محو…
personal-question =
    { $count ->
        [zero] محو { $count } صف عن { $name }، وكل ما أُضيف بعد البحث؟ ستتغير الإجماليات ولوحات الصدارة.
        [one] محو صف واحد عن { $name }، وكل ما أُضيف بعد البحث؟ ستتغير الإجماليات ولوحات الصدارة.
        [two] محو صفين عن { $name }، وكل ما أُضيف بعد البحث؟ ستتغير الإجماليات ولوحات الصدارة.
        [few] محو { $count } صفوف عن { $name }، وكل ما أُضيف بعد البحث؟ ستتغير الإجماليات ولوحات الصدارة.
        [many] محو { $count } صفًا عن { $name }، وكل ما أُضيف بعد البحث؟ ستتغير الإجماليات ولوحات الصدارة.
       *[other] محو { $count } صف عن { $name }، وكل ما أُضيف بعد البحث؟ ستتغير الإجماليات ولوحات الصدارة.
    }
personal-erase-it = نعم، محو
personal-erasing = يُرجى إبقاء الصفحة مفتوحة حتى انتهاء المحو. إن توقف، يمكنك استئنافه الآن أو لاحقًا.
personal-resume = استئناف
personal-erased = تم المحو. لم يجد الفحص الأخير أي صف عن { $name } في أي قائمة.
personal-remains = ما يبقى بعد المحو
personal-in-bin = تبقى الصفوف في سلة محذوفات الموقع حتى 93 يومًا، مع ما حُذف سابقًا، ما لم تُفرَّغ بمرحلتيها.
personal-in-retention = قد تبقى نسخ بسبب نُهج الاستبقاء والاحتجاز القانوني، وفي دردشات Copilot وما صُدّر سابقًا.
personal-in-text = يبقى الاسم حيثما كتبه الآخرون في رسالة أو بلاغ.
personal-in-user-list = يبقى الاسم والبريد الإلكتروني في قائمة مستخدمي الموقع حتى يزيلهما المسؤول، وكذلك في أي إعداد حفظه الشخص بصفته مالكًا.

## For owners: stray rows

import-title = استيراد
import-hint = جلب السجل من أداة تقدير أخرى. يُحتفظ بالمرسلين والتواريخ، ولا يتم إعلام أحد. لا يُكتب شيء قبل عرض المعاينة.
import-needs-upgrade = يُرجى إكمال ترقية القوائم أولًا.
import-source = أين رسائل الشكر؟
import-from-file = في ملف
import-from-cells = في Excel
import-from-sample = في نموذج kudos من PnP
import-file = الملف
import-file-hint = ملف CSV بترميز UTF-8، أو تصدير من Kudos Wall، أو JSON من واجهة Bonusly البرمجية. حتى { $rows } صف و{ $megabytes } ميغابايت.
import-cells = الخلايا الملصقة
import-cells-hint = يُرجى نسخ الصفوف مع رؤوس أعمدتها ولصقها هنا.
import-reading = جارٍ القراءة…
import-unreadable = تعذّر على المستعرض قراءة الملف. يُرجى إغلاقه في البرامج الأخرى واختياره مجددًا.
import-not-unicode = هذا الملف ليس نصًا بترميز UTF-8 (السطر { $line }). يُرجى فتحه في Excel واختيار «حفظ باسم» ثم «CSV UTF-8»، أو لصق خلاياه هنا.
import-too-large = يقبل الاستيراد الواحد حتى { $rows } صف و{ $megabytes } ميغابايت. يُرجى تقسيم الملف واستيراد كل جزء.
import-empty = لم يُعثر على صفوف. يحتاج كل صف إلى تاريخ ومرسل ومستلم ورسالة، في أعمدة.
import-bad-json = هذا ليس JSON كما تقدمه واجهة Bonusly البرمجية (السطر { $line }). يُرجى حفظ استجاباتها دون تغيير.
import-no-sample-list = ليس في ذلك الموقع قائمة فيها العمود KudosType. يُرجى التحقق من العنوان.
import-columns = مراجعة الأعمدة
import-columns-hint = هذه تخمينات. يكفي للشخص اسم أو عنوان بريد إلكتروني، ويمكن أن تضم الخلية عدة مستلمين.
import-resumes = لهذا الملف استيراد غير مكتمل. تمت تعبئة خياراته، وسيتابع من حيث توقف.
import-column = العمود { $number }
import-no-column = بلا عمود
import-more-columns = أعمدة أخرى
import-date = التاريخ
import-time = الوقت، إن كان له عمود مستقل
import-giver-team = فريق المرسل
import-zone = المنطقة الزمنية لأوقات الملف
import-which-order = أيهما يأتي أولًا في { $date }؟
import-day-first = اليوم
import-month-first = الشهر
import-choose-order = يُرجى تحديد أيهما أولًا: اليوم أم الشهر.
import-choose-columns = يُرجى اختيار عمود لكل من: { $columns }.
import-preview = معاينة
import-back = رجوع
import-looking-up = جارٍ البحث عن الأشخاص: { $done } من { $all }
import-to-come = رسائل شكر ستُستورد
import-replies = الردود
import-already-there = على الحائط بالفعل
import-refused = صفوف يتعذّر استيرادها
import-dates = من { $first } إلى { $last }
import-matched = أشخاص موجودون في الدليل
import-former = أشخاص يُحفظون بالاسم فقط
import-former-hint = ليس في الدليل أحد بهذه الأسماء أو العناوين، فسيظهرون كموظفين سابقين. إن كان بعضهم لا يزال يعمل هنا، يُرجى تصحيح الملف أولًا.
import-values = القيم
import-values-hint = تُنشأ القيمة الجديدة خارج الاستخدام: تظهر على رسائل الشكر هذه، ويمكنك إتاحتها في «الإعدادات».
import-teams = الفرق
import-teams-hint = يُضاف الفريق الجديد إلى أقسامك.
import-teams-by-department = ليس في الملف عمود للفريق، فيُستخدم القسم الحالي لكل مستلم.
import-create = إنشاء
import-leave-out = بلا
import-line = السطر
import-problem = المشكلة
import-save-to-mend = حفظ هذه الصفوف لتصحيحها
import-mend-elsewhere = لا يمكن تنزيل الملفات في Copilot. يمكن لجزء ويب Kudos Wall حفظ هذه الصفوف في ملف لتصحيحها.
import-too-many-cells = خلاياه أكثر من رؤوس الأعمدة. يُرجى وضع النص الذي يتضمن الفاصل بين علامتي اقتباس.
import-open-quote = فُتحت علامة اقتباس ولم تُغلق، فتُقرأ الأسطر التالية كجزء من هذا الصف.
import-bad-date = تتعذّر قراءة «{ $text }» كتاريخ. يُرجى كتابته بصيغة ISO: 2024-03-25 14:30.
import-future = تاريخه في المستقبل.
import-too-old = أقدم من مدة الاستبقاء.
import-no-giver = بلا مرسل.
import-no-recipient = بلا مستلم.
import-unpaired = عدد أسماء مستلميه يختلف عن عدد عناوينهم.
import-too-long = أحد الأسماء أو الرسالة أطول من المسموح.
import-namesakes = عدة أشخاص يحملون الاسم { $name }. يُرجى ذكر عنوان البريد الإلكتروني.
import-no-team = موجَّه إلى فريق لم يُربط بأي فريق.
import-not-a-kudos = نوعه «{ $text }» ليس رسالة شكر ولا شكرًا مضافًا ولا ردًا.
import-no-kudos = رسالة الشكر التي يتبعها ليست في هذا الملف، أو يتعذّر استيرادها.
import-repeat = تكرار للسطر { $line }.
import-rejected = رفضه SharePoint: { $text }
import-start = الاستيراد الآن
import-keep-open = يُرجى إبقاء هذه الصفحة مفتوحة. إن أُغلقت، يمكنك المتابعة باختيار الملف نفسه.
import-writing = جارٍ الاستيراد: { $done } من { $all }
import-stopped = توقف الاستيراد. وما كُتب منه موجود على الحائط.
import-resume = استئناف الاستيراد
import-not-kept = لم يحتفظ SharePoint بمرسل أحد الصفوف أو تاريخه، فتم التراجع عن ذلك الصف. يُرجى طلب تشغيل الاستيراد من مسؤول مجموعة المواقع المشتركة.
import-done =
    { $count ->
        [zero] لم يُستورد أي صف.
        [one] تم استيراد صف واحد.
        [two] تم استيراد صفين.
        [few] تم استيراد { $count } صفوف.
        [many] تم استيراد { $count } صفًا.
       *[other] تم استيراد { $count } صف.
    }
import-rows =
    { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
import-earlier = عمليات الاستيراد السابقة
import-unfinished = غير مكتمل. يمكنك المتابعة باختيار الملف نفسه.
import-partly-undone = تم التراجع جزئيًا
import-undone = تم التراجع
import-undo = تراجع…
import-undo-question = نقل كل صفوف هذا الاستيراد إلى سلة المحذوفات؟ ستبقى القيم والفرق التي أنشأها.
import-undo-it = التراجع عن الاستيراد
import-moving = نقل هذا الحائط إلى موقع آخر
import-moving-hint = ملف واحد بكل رسائل الشكر التي يعرضها الحائط، مع الردود والشكر المضاف، لاستيراده هناك. لا يتضمن اختيارات عدم الظهور.
strays-hint = صفوف تُغفلها الأرقام والبطاقات كليًا أو جزئيًا، مرتبة حسب من كتبها.
strays-none = لا صفوف شاردة
strays-unused = صفوف لا تُحتسب
strays-unused-hint = لا تدخل في أي رقم أو بطاقة، فإزالتها لا تغيّر شيئًا على الحائط.
strays-unlabelled = رسائل شكر بفريق مجهول أو قيمة مجهولة
strays-unlabelled-hint = تُحتسب في الإجمالي دون فريق أو قيمة، لأن مفتاحها ليس في إعداداتك. لا يظهر المفتاح إلا في هذه الصفحة.
strays-doubled = نسخ مكررة في بطاقة
strays-doubled-hint = بطاقة تكرر الشخص أو الفريق نفسه، أو شخص كرر ردّه. إزالة رسالة شكر مكررة تخفض الإجمالي. تبقى النسخة الأولى.
strays-reassigned = رسائل ضمن بطاقة مرسل آخر
strays-reassigned-hint = لا تدخل في أي رقم، ولا يظهر نصها في أي بطاقة. يحدث هذا عند تغيير مرسل رسالة الشكر في SharePoint. لإعادة إحداها، يُرجى إفراغ حقل GroupKey لها هناك.
strays-left-behind = بقايا رسائل شكر لم تعد موجودة
strays-left-behind-hint = يبقى الشكر المضاف والردود واختيارات الإخفاء بعد سحب رسالة الشكر. لا ضرر منها، وتسري مجددًا إن استُعيدت الرسالة.
strays-incomplete =
    { $count ->
        [zero] { $count } صف بلا تاريخ أو مرسل أو مستلم
        [one] صف واحد بلا تاريخ أو مرسل أو مستلم
        [two] صفان بلا تاريخ أو مرسل أو مستلم
        [few] { $count } صفوف بلا تاريخ أو مرسل أو مستلم
        [many] { $count } صفًا بلا تاريخ أو مرسل أو مستلم
       *[other] { $count } صف بلا تاريخ أو مرسل أو مستلم
    }
strays-unknown-response =
    { $count ->
        [zero] { $count } استجابة من نوع غير معروف
        [one] استجابة واحدة من نوع غير معروف
        [two] استجابتان من نوع غير معروف
        [few] { $count } استجابات من نوع غير معروف
        [many] { $count } استجابة من نوع غير معروف
       *[other] { $count } استجابة من نوع غير معروف
    }
strays-repeated-thanks =
    { $count ->
        [zero] شكر مضاف مكرر أو على رسالة لصاحبه: { $count }
        [one] شكر مضاف مكرر أو على رسالة لصاحبه: { $count }
        [two] شكر مضاف مكرر أو على رسالة لصاحبه: { $count }
        [few] شكر مضاف مكرر أو على رسالة لصاحبه: { $count }
        [many] شكر مضاف مكرر أو على رسالة لصاحبه: { $count }
       *[other] شكر مضاف مكرر أو على رسالة لصاحبه: { $count }
    }
strays-repeated-preference =
    { $count ->
        [zero] { $count } تفضيل مكرر
        [one] تفضيل مكرر واحد
        [two] تفضيلان مكرران
        [few] { $count } تفضيلات مكررة
        [many] { $count } تفضيلًا مكررًا
       *[other] { $count } تفضيل مكرر
    }
strays-not-theirs-to-hide =
    { $count ->
        [zero] { $count } صف لإخفاء رسائل شكر تخص آخرين
        [one] صف واحد لإخفاء رسائل شكر تخص آخرين
        [two] صفان لإخفاء رسائل شكر تخص آخرين
        [few] { $count } صفوف لإخفاء رسائل شكر تخص آخرين
        [many] { $count } صفًا لإخفاء رسائل شكر تخص آخرين
       *[other] { $count } صف لإخفاء رسائل شكر تخص آخرين
    }
strays-replies =
    { $count ->
        [zero] { $count } رد
        [one] رد واحد
        [two] ردّان
        [few] { $count } ردود
        [many] { $count } ردًا
       *[other] { $count } رد
    }
strays-rows =
    { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
strays-unknown-key =
    { $count ->
        [zero] { $count } رسالة شكر
        [one] رسالة شكر واحدة
        [two] رسالتا شكر
        [few] { $count } رسائل شكر
        [many] { $count } رسالة شكر
       *[other] { $count } رسالة شكر
    }
strays-ids = (القائمة { $list }، المعرّف { $ids })
strays-key = المفتاح: { $key }
strays-more-people = عرض أشخاص آخرين
strays-remove = إزالة…
strays-remove-all = إزالة الكل…
strays-question =
    { $count ->
        [zero] نقل { $count } صف إلى سلة محذوفات الموقع؟ سيُعاد فحص كل منها أولًا.
        [one] نقل صف واحد إلى سلة محذوفات الموقع؟ سيُعاد فحصه أولًا.
        [two] نقل صفين إلى سلة محذوفات الموقع؟ سيُعاد فحص كل منهما أولًا.
        [few] نقل { $count } صفوف إلى سلة محذوفات الموقع؟ سيُعاد فحص كل منها أولًا.
        [many] نقل { $count } صفًا إلى سلة محذوفات الموقع؟ سيُعاد فحص كل منها أولًا.
       *[other] نقل { $count } صف إلى سلة محذوفات الموقع؟ سيُعاد فحص كل منها أولًا.
    }
strays-kudos-question =
    { $count ->
        [zero] نقل { $count } رسالة شكر إلى سلة محذوفات الموقع؟ ستختفي من الحائط، وستتغير الإجماليات ولوحات الصدارة.
        [one] نقل رسالة شكر واحدة إلى سلة محذوفات الموقع؟ ستختفي من الحائط، وستتغير الإجماليات ولوحات الصدارة.
        [two] نقل رسالتي شكر إلى سلة محذوفات الموقع؟ ستختفيان من الحائط، وستتغير الإجماليات ولوحات الصدارة.
        [few] نقل { $count } رسائل شكر إلى سلة محذوفات الموقع؟ ستختفي من الحائط، وستتغير الإجماليات ولوحات الصدارة.
        [many] نقل { $count } رسالة شكر إلى سلة محذوفات الموقع؟ ستختفي من الحائط، وستتغير الإجماليات ولوحات الصدارة.
       *[other] نقل { $count } رسالة شكر إلى سلة محذوفات الموقع؟ ستختفي من الحائط، وستتغير الإجماليات ولوحات الصدارة.
    }
strays-yes = نعم، إزالة
strays-removed =
    { $count ->
        [zero] لم يُنقل أي صف إلى سلة المحذوفات.
        [one] تم نقل صف واحد إلى سلة المحذوفات.
        [two] تم نقل صفين إلى سلة المحذوفات.
        [few] تم نقل { $count } صفوف إلى سلة المحذوفات.
        [many] تم نقل { $count } صفًا إلى سلة المحذوفات.
       *[other] تم نقل { $count } صف إلى سلة المحذوفات.
    }

## The request for a summary of the wall, shown in the chat as the user’s own turn

# The agent's instructions know this turn by the words "Kudos Wall".
summary-summary-heading = ملخص Kudos Wall
summary-looking-at = المعروض أمامي
summary-summary-request = لخّص طريقة العرض هذه في بضع جمل، من الأرقام ورسائل الشكر التي زوّدك بها الحائط. لا تعرض بطاقة جديدة.
summary-received-by-me = ما استلمتُه
summary-given-by-me = ما أرسلتُه
summary-received-by = المرسَلة إلى { $name }
summary-given-by = المرسَلة من { $name }
summary-one-colleague = أحد الزملاء

## What Choice Relay sends, shown in the chat as the user’s own turn

turns-selection-heading = اختيار في Choice Relay
turns-revision-heading = مراجعة في Choice Relay
turns-request-heading = طلب من Choice Relay

turns-i-selected = اخترتُ
turns-current-action = الإجراء التالي الحالي
turns-my-adjustment = تعديلي
turns-question-was = كان السؤال
turns-please = المطلوب

turns-suggest-action = اقترح إجراءً تاليًا واحدًا صغيرًا يمكن التراجع عنه، في 25 كلمة على الأكثر. استند إلى هذه المحادثة. لا تختلق تفاصيل، ولا تنفّذ شيئًا.
turns-apply-adjustment = أبقِ اختياري وطبّق تعديلي.
turns-offer-options = قدّم من خيارين إلى أربعة خيارات مختلفة. كان في البطاقة أقل من خيارين.
turns-show-result = اعرض النتيجة باستخدام المكوّن ChoiceRelayShowNextAction.
turns-show-options = اعرضها باستخدام المكوّن ChoiceRelayShowChoices.

## Choice Relay

relay-choose = تحديد خيار
relay-continue = المتابعة مع Copilot
relay-too-few = قدّم Copilot أقل من خيارين مختلفين، فلا مجال للاختيار بعد.
relay-too-many = قدّم Copilot خيارات أكثر. يُعرض أول { $limit } منها فقط.
relay-ask-again = سؤال Copilot مجددًا

relay-selected = اختيارك
relay-next-action = الإجراء التالي
relay-why = السبب
relay-not-given = غير مذكور
relay-adjustment = التعديل
relay-adjustment-example = ما الذي ينبغي تغييره؟
relay-revise = مراجعة باستخدام Copilot

relay-sent = تم الإرسال.
relay-accepted = قبلت الدردشة رسالتك.
relay-not-sent = لم يتم الإرسال.
relay-rejected = رفضت الدردشة رسالتك. يُرجى إعادة المحاولة.
relay-maybe-sent = ربما وصل هذا إلى الدردشة.
relay-check-chat = يُرجى التحقق منها قبل إعادة الإرسال.
relay-send-again = إعادة الإرسال
relay-choose-again = إعادة الاختيار
relay-edit-adjustment = تغيير التعديل
relay-offer = بقي «{ $draft }» دون إرسال في بطاقة كهذه.
relay-use-offer = استخدامه هنا

relay-under-the-hood = تفاصيل تقنية
relay-tool = الأداة
relay-arguments = الوسيطات
relay-outbound-message = الرسالة الصادرة
relay-no-message-yet = لا شيء بعد

## Shown in place of a card that cannot run

notice-load = تعذّر التحميل. يُرجى التحقق من الاتصال ثم إعادة المحاولة.
notice-crash = حدث خطأ وتوقف التطبيق عن العمل.
notice-old = هذا المستعرض قديم جدًا. تعمل هذه الإصدارات وما بعدها: { $browsers }.
notice-retry = إعادة المحاولة

## SharePoint’s web part toolbox

webpart-description = شكر الزملاء والاطلاع على من نالوا التقدير.
webpart-layout = التخطيط
webpart-wall = الحائط كاملًا
webpart-strip = شريط مضغوط
webpart-display = شاشة عرض للمكتب
webpart-only-team = هذا الفريق أو القطاع فقط
webpart-only-value = هذه القيمة فقط
webpart-only-hint = الاسم كما يظهر على الحائط. يُترك فارغًا لعرض الكل.
