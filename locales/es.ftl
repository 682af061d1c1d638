### Spanish, translated from en.ftl by a model.

## The language itself

# In English, as one word: it names the variant of `Language`.
language-name = Spanish
# SharePoint’s name and number (LCID) for it. A new site keeps its creator’s language for life.
language-culture = es-ES
language-windows-locale = 3082

## Words that several views use

common-give-kudos = Dar kudos
common-open-wall = Abrir el muro
common-try-again = Reintentar
common-close = Cerrar
common-team = Equipo
common-value = Valor
common-period = Periodo
common-all-teams = Todos los equipos
common-division-named = { $name } (división)
common-deleted = Eliminado
common-choices =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
common-all-values = Todos los valores
common-guest = Invitado
common-from = De
common-new = Nuevo
common-new-for-you =
    { $count ->
        [one] { $count } nuevo para ti
       *[other] { $count } nuevos para ti
    }
common-has-left = Ya no está
common-a-team = Un equipo
common-to-whole-team = Todo el equipo
common-show-more = Mostrar más
common-show-less = Mostrar menos
common-cancel = Cancelar
common-refresh = Actualizar
common-total =
    { $count ->
        [one] { $count } kudos
       *[other] { $count } kudos
    }
common-kept-for =
    { $count ->
        [one] Los kudos se conservan { $count } mes: no se muestra ni se cuenta nada anterior al { $date }.
       *[other] Los kudos se conservan { $count } meses: no se muestra ni se cuenta nada anterior al { $date }.
    }
common-widen = Prueba con un periodo más largo, otro equipo u otro valor.
common-newest = Últimos kudos
common-no-kudos-yet = Aún no hay kudos
common-be-first = Anímate a dar las gracias a alguien.
common-unsent-draft = Tienes un borrador sin enviar.
common-could-not-load = No se pudieron cargar los kudos.
common-not-done = No se ha completado. { $reason }
common-unconfirmed = No se pudo confirmar si se completó. Seguimos comprobando…
common-busy-retrying = Microsoft 365 está ocupado, reintentando…
common-not-set-up = Kudos Wall aún no está configurado. Consulta a tu administrador de SharePoint, o configúralo si el sitio previsto es tuyo.
common-set-up = Configurar
common-try-demo = Probar con datos de demostración
common-the-site = Sitio: { $address }
common-no-access = No tienes acceso. Pídelo a un propietario del sitio de kudos.
common-busy = Microsoft 365 está saturado. Reinténtalo en un minuto.
common-unreachable = Microsoft 365 no responde. Revisa tu conexión y reinténtalo.
common-newer-format = Estas listas son de una versión más reciente. Pide que actualicen la aplicación.
common-damaged-settings = No se puede leer la configuración. Pide a un propietario del sitio que la rehaga.
common-conflict = Choca con otro cambio. Vuelve a cargar.
common-failed = Microsoft 365 indica un error (HTTP { $status }). { $reason }
common-missing-list = Falta la lista { $list }. Pide a un propietario del sitio que la restaure.
common-not-found = Ya no existe. Vuelve a cargar.
common-signed-out = Tu sesión ha caducado. Vuelve a cargar la página.
common-garbled = La respuesta no contiene datos de SharePoint. Reinténtalo, o pide que revisen la dirección del sitio.
common-no-client = Abre esto en Copilot o en una página de SharePoint.
common-over-threshold = SharePoint no busca en tantas filas. Pide a un propietario del sitio que revise las listas.
common-check-tenant = Comprobar este inquilino
common-unknown-value = «{ $name }» no designa un valor concreto. Elige uno abajo.
common-unknown-team = «{ $name }» no designa un equipo concreto. Elige uno abajo.
common-copilot-rejected = Copilot no aceptó la solicitud. Reinténtalo.
common-copilot-unconfirmed = Puede que esto ya esté en el chat. Compruébalo antes de volver a enviarlo.

common-too-long = Demasiado largo. Acórtalo a { $limit } caracteres.
common-message = Mensaje

## Periods

period-this-month = Este mes
period-last-month = El mes pasado
period-this-quarter = Este trimestre
period-last-quarter = El trimestre pasado
period-this-year = Este año
period-last-year = El año pasado
period-all-time = Desde el inicio
period-this-week = Esta semana
period-last-week = La semana pasada
period-between = Del { $first } al { $last }
period-date-range = Intervalo de fechas
period-first-day = Primer día
period-last-day = Último día
period-enter-a-date = Escribe una fecha completa.
period-ends-too-early = No puede ser anterior al primer día.

## Fields and progress indicators

controls-loading = Cargando…

## The compose card

compose-to = Destinatarios
compose-add-person = Añadir un destinatario
compose-search-hint = ¿A quién quieres dar las gracias?
compose-add-another = Añadir a otra persona
compose-added = Se añadió a { $name }
compose-remove = Quitar a { $name }
compose-who-is = ¿Quién es «{ $name }»?
compose-searching = Buscando…
compose-matches =
    { $count ->
        [one] { $count } persona coincide.
       *[other] { $count } personas coinciden. Elige una.
    }
compose-more-matches = Hay más coincidencias. Escribe más del nombre o una dirección de correo.
compose-no-match = Nadie coincide con «{ $name }». Revisa la ortografía o escribe una dirección de correo.
compose-search-failed = No se pudo buscar. { $reason }
compose-suggestions =
    { $count ->
        [one] { $count } sugerencia.
       *[other] { $count } sugerencias. Elige una.
    }
compose-did-you-mean = ¿Querías decir…?
compose-near-misses = No hay coincidencia exacta con «{ $name }». Comprueba antes de elegir.
compose-no-manager = Tu perfil no indica ningún responsable actual. Escribe su nombre.
compose-no-own-team = Tu perfil no indica ningún departamento que sea un equipo de este muro. Escribe un equipo o un nombre.
compose-teams-await-upgrade = Podrás agradecer a un equipo cuando un propietario actualice el muro. Hasta entonces, escribe nombres.
compose-whole-team = Todo el equipo
compose-add-all = Añadir los { $number }
compose-your-reports =
    { $count ->
        [one] { $count } persona a tu cargo
       *[other] { $count } personas a tu cargo
    }
compose-each-by-name = Cada una por su nombre
compose-team-gone = «{ $name }» ya no es un equipo de este muro. Quítalo para enviar.
compose-team-for = Equipo de { $name }
compose-no-team = Sin equipo
compose-message-hint = ¿Qué hizo y qué diferencia marcó?
compose-value = Valor de la empresa (opcional)
compose-audience = Pueden leerlo los propietarios del sitio y «{ $audience }».
compose-wider-audience = Pueden leerlo los propietarios del sitio, { $readers }.
compose-audience-demo = Visible solo para ti.
compose-send = Enviar kudos
compose-send-again = Enviar kudos de nuevo
compose-thanked-lately = Ya diste las gracias a { $name } el { $date }: «{ $message }»
compose-unresolved = Elige quién es «{ $name }» o quita el nombre.
compose-no-recipient = Elige a quién dar las gracias.
compose-too-many = Un kudos admite como máximo { $limit } personas.
compose-left-out = Un kudos admite como máximo { $limit } personas. Sin añadir: { $names }.
compose-to-oneself = No puedes darte kudos a ti mismo.
compose-no-message = Escribe un mensaje.
compose-no-value = Ninguno
compose-settings-changed = Aún no se envió: los valores, equipos o lectores del muro acaban de cambiar. Revisa la tarjeta y envíala.
compose-withdrawn = Ese kudos ya no está en el muro, así que no se envió nada más.
compose-unknown-department = No se pudo consultar el departamento de { $names }. Elige un equipo, o el kudos no tendrá ninguno.
compose-sent-from-this-card = Ya usaste una tarjeta como esta, para un kudos a { $names }.
compose-offer = Tienes un kudos sin terminar para { $names }.
compose-offer-to-nobody = Tienes un kudos sin terminar, aún sin destinatario.
compose-accept-offer = Abrirlo
compose-discard-offer = Descartarlo
compose-not-sent = No se pudo enviar. { $reason } Tu borrador se conserva y no se publicará dos veces.
compose-sent = Kudos enviado a { $names }
compose-sent-earlier = Un intento anterior ya lo guardó así, y tus cambios no se enviaron. Deshacer recupera tu borrador.
compose-back-to-draft = Conservarlo y volver al borrador
compose-missing = Aún no se ha enviado a { $names }.
compose-tell-in-teams = Avisar en Teams
compose-chat-message = Kudos de mi parte en el Kudos Wall: «{ $message }»
compose-teams-failed = Teams no se abrió. Tu kudos está en el muro de todos modos.
compose-will-tell = También se publicará en tu chat de Teams con { $names }.
compose-notice-title = Kudos de mi parte en el Kudos Wall.
compose-notice-link = Ver en el muro
compose-telling = Avisando a { $names } en Teams…
compose-told = Aviso enviado en Teams a { $names }.
compose-told-unknown = No se pudo confirmar el mensaje de Teams a { $names }. Mira el chat antes de enviar otro.
compose-not-told = No se pudo avisar a { $names } en Teams.
compose-tell-the-rest = Avisar a { $names } en Teams
compose-notice-stays = Deshacer no elimina un mensaje de Teams.
compose-notice-stayed = El kudos ya no está en el muro. Su mensaje de Teams sigue allí hasta que lo elimines.
compose-copy-link = Copiar el enlace
compose-link-copied = Enlace copiado. Pégalo donde lo vea el equipo.
compose-copy-by-hand = No se pudo usar el portapapeles. Copia el enlace de aquí: { $link }
compose-private = Agradecer en privado, por chat de Teams
compose-private-by-post = Va a tu chat con cada persona, no al muro.
compose-private-by-link = Teams se abre con tu texto para que lo envíes. Nada va al muro.
compose-private-to-team = No se puede agradecer a un equipo en privado. Nombra a sus miembros o agradécelo en el muro.
compose-send-privately = Enviar en privado
compose-continue-in-teams = Continuar en Teams
compose-thanked-privately = Ya usaste una tarjeta como esta para agradecer a { $names } en privado.
compose-sending-privately = Enviando en privado…
compose-sent-privately = Enviado en privado a { $names }
compose-finish-in-teams = Termina en Teams
compose-private-in-demo = Con datos de demostración no se envía nada
compose-not-on-wall = No hay nada en el muro.
compose-already-public = Un intento anterior sí llegó al muro. Puedes retirarlo allí.
compose-chat-unsent = Aún sin enviar
compose-chat-posting = Enviando…
compose-chat-posted = Enviado en Teams
compose-chat-unknown = Sin confirmar. Mira el chat antes de reenviarlo.
compose-chat-refused = No enviado: esta aplicación no puede publicar allí.
compose-chat-failed = No enviado: Teams no lo aceptó.
compose-chat-opened = Abierto en Teams para que lo envíes
compose-open-chat = Abrir chat con { $name }
compose-chat-did-not-open = Teams no se abrió. Reinténtalo o copia tu texto en el chat.
compose-edit-again = Volver al borrador
compose-another = Otro kudos
compose-undo = Deshacer
compose-undone = Kudos deshecho. Has recuperado tu borrador.
compose-not-undone = No se pudo deshacer. { $reason }
compose-improve = Mejorar con Copilot
compose-shorter = Más corto
compose-warmer = Más cálido
compose-more-specific = Más concreto
compose-own-words = O di qué cambiar
compose-ask-copilot = Pedir a Copilot
compose-superseded-title = Este borrador no se envió.
compose-superseded = Pediste a Copilot una nueva versión, que llega en otra tarjeta.
compose-take-back = Recuperar este borrador

## How people name a manager or a team. These are lists, parted by commas, that are matched and never shown.

addressing-my-manager = mi jefe, mi jefa, mi responsable, mi gerente, mi manager, mi supervisor, mi supervisora
addressing-my-team = mi equipo, todo mi equipo, nuestro equipo, mi departamento
addressing-division-words = la, división
addressing-department-column = departamento, nombre del departamento, depto, equipo
addressing-name-column = nombre
addressing-division-column = división, área
addressing-headcount-column = plantilla, empleados, personas
addressing-list-title = departamentos, equipos
addressing-total-row = total, total general, suma
addressing-team-words = el, de, del, todo, equipo, departamento

spelling-date = fecha, creado
spelling-time = hora
spelling-giver = de, remitente, autor
spelling-recipient = para, destinatario
spelling-message = mensaje, texto, comentario
spelling-value = valor, categoría
spelling-team = equipo, departamento
spelling-sort = tipo
spelling-parent = en respuesta a
spelling-email = correo electrónico, correo
spelling-name = nombre
spelling-of = de la, del, de
spelling-kudos = kudos
spelling-team-kudos = kudos a un equipo
spelling-thanks = agradecimiento añadido
spelling-reply = respuesta
spelling-months = enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre

## What a new wall starts with. Its values carry every language.

starting-language = Español
starting-teamwork = Trabajo en equipo
starting-teamwork-meaning = Ayudar a otros a dar lo mejor de sí
starting-client-impact = Impacto en el cliente
starting-client-impact-meaning = Marcar una diferencia que el cliente note
starting-innovation = Innovación
starting-innovation-meaning = Encontrar una forma mejor
starting-extra-mile = Ir más allá
starting-extra-mile-meaning = Hacer más de lo que se pide
starting-departments = Atención al cliente, Ingeniería, Finanzas, Legal, Marketing, Operaciones, Recursos humanos, Producto, Ventas

## What a card asks of Copilot, shown in the chat as the user’s own turn

prompts-heading = Mejora mi kudos
prompts-to = Para
prompts-value = Valor
prompts-team = Equipo
prompts-the-team = el equipo de { $team }
prompts-private = Privado
prompts-keep-it-private = Sí. Debe seguir siendo privado.
prompts-draft = Borrador
prompts-please = Petición
prompts-make-it-shorter = Hazlo más corto.
prompts-make-it-warmer = Hazlo más cálido.
prompts-make-it-more-specific = Hazlo más concreto, solo con lo que he dicho en esta conversación.
prompts-show-a-new-card = Muestra una nueva tarjeta de kudos con las mismas personas, valor y equipo, y el mensaje mejorado. No lo he enviado.

## The wall

wall-demo-title = Datos de demostración
wall-demo = Estas personas son ficticias y no se guarda nada.
wall-leave-demo = Salir de la demostración
wall-manage = Administrar
wall-reports-waiting =
    { $count ->
        [one] Hay { $count } kudos o respuesta con denuncias pendientes.
       *[other] Hay { $count } kudos o respuestas con denuncias pendientes.
    }
wall-upgrade-waiting = Hay una actualización pendiente.
wall-purge-waiting = Hay una purga pendiente.
wall-upgrade-due = Hay una actualización lista para las listas del muro. Lo hace más rápido, y todos pueden seguir enviando kudos mientras tanto.
wall-see-upgrade = Ver la actualización
wall-summarise = Resumir con Copilot
wall-summary-asked = Enviado a Copilot
wall-everyone = Todos los kudos
wall-mine = Mis kudos
wall-back = Volver
wall-received = Recibidos
wall-given = Dados
wall-received-or-given = Mostrar
wall-counting = Contando…
wall-rows-read =
    { $count ->
        [one] { $count } fila leída hasta ahora
       *[other] { $count } filas leídas hasta ahora
    }
wall-unreadable =
    { $count ->
        [one] { $count } fila de la lista no se puede leer y falta en estas cifras (ID { $ids }). Un propietario del sitio la encontrará en Administrar, «Filas sueltas».
       *[other] { $count } filas de la lista no se pueden leer y faltan en estas cifras (por ejemplo, ID { $ids }). Un propietario del sitio las encontrará en Administrar, «Filas sueltas».
    }
wall-unreadable-card = Este kudos cuenta, pero no se puede mostrar.
wall-most-recognised = Más reconocidos
wall-top-givers = Quienes más agradecen
wall-top-teams = Equipos más reconocidos
wall-nobody-yet = Nadie todavía.
wall-also-tied =
    { $count ->
        [one] { $count } más comparte este puesto.
       *[other] { $count } más comparten este puesto.
    }
wall-withheld = Las clasificaciones están ocultas porque no se pudo comprobar quién prefiere no aparecer.
wall-rules-title = Cómo se cuentan los kudos
wall-rules = El total cuenta un kudos por destinatario. Los agradecimientos añadidos aparecen en su tarjeta y no cuentan en ningún total ni clasificación. En las clasificaciones no cuentan los kudos a uno mismo, y solo cuenta el primero del día de una persona a otra. Los empates comparten puesto. Los días siguen siempre la zona horaria { $zone }.
wall-opt-out = No aparecer en las clasificaciones
wall-opt-out-hint = Tus kudos siguen en el muro. Los demás ya no ven tu puesto ni tu total.
wall-nobody-is-ranked = Ahora mismo las clasificaciones no nombran a nadie.
wall-close-my-page = Cerrar mi página a mis colegas
wall-close-my-page-hint = Tus kudos siguen en el muro. Nadie más puede abrirlos como una lista, tampoco tu responsable.
wall-page-is-closed = La página de esta persona no se puede abrir en este muro.
wall-my-settings = Mi configuración
wall-hide = Ocultar del muro
wall-hidden = Oculto del muro. Ya no cuenta para ti, y puedes recuperarlo en Mi configuración.
wall-show-again = Volver a mostrar
wall-shown-again = Vuelve a estar en el muro.
wall-hidden-kudos = Kudos que he ocultado
wall-nothing-hidden = Aquí no hay nada oculto
wall-how-to-hide = Cada kudos para ti tiene un botón que lo oculta del muro.
wall-feed = Lista de kudos
wall-more-kudos = Mostrar más kudos
wall-filters = Filtros
wall-search = Buscar personas o palabras
wall-people = Personas
wall-searching = Buscando…
wall-matches-for = Kudos con «{ $words }»
wall-nothing-found = Ningún kudos contiene esas palabras
wall-other-words = Prueba con menos palabras u otros filtros.
wall-search-all-time = Buscar desde el inicio
wall-nothing-this-week = Aún no hay nada esta semana, así que se muestra lo anterior.
wall-nothing-this-month = Aún no hay nada este mes, así que se muestra lo anterior.
wall-nothing-this-quarter = Aún no hay nada este trimestre, así que se muestra lo anterior.
wall-nothing-this-year = Aún no hay nada este año, así que se muestra lo anterior.
wall-only-on-boards = Solo los kudos que cuentan en las clasificaciones.
wall-show-all = Incluir los demás
wall-own-team-unknown = No se pudo consultar tu equipo, así que faltan sus kudos.
wall-copy-link = Copiar vínculo
wall-copy-view-link = Copiar un vínculo a esta vista
wall-link-copied = Vínculo copiado.
wall-linked-is-gone = El kudos de ese vínculo ya no está en el muro.
wall-no-match = Aún no hay kudos aquí
wall-add-thanks = Sumar mi agradecimiento
wall-take-back-thanks = Quitar mi agradecimiento
wall-joined =
    { $count ->
        [one] { $names } se sumó
       *[other] { $names } se sumaron
    }
wall-others =
    { $count ->
        [one] { $count } persona más
       *[other] { $count } personas más
    }
wall-uncounted-others = otras personas
wall-who-joined = Ver quién se sumó
wall-no-thankers = No se pudo cargar quién se sumó.
wall-no-thanks-to-leaver = Esa persona ya no está, así que no se añadió tu agradecimiento.
wall-reply = Responder
wall-replies = Respuestas
wall-your-reply = Tu respuesta
wall-reply-hint = La verá todo el que pueda leer el muro.
wall-send-reply = Enviar respuesta
wall-reply-sent = Respuesta enviada.
wall-all-replies = Mostrar todas las respuestas
wall-more-replies =
    { $count ->
        [one] Mostrar { $count } respuesta más
       *[other] Mostrar { $count } respuestas más
    }
wall-no-replies = No se pudieron cargar las respuestas.
wall-withdraw-reply = Retirar mi respuesta
wall-withdraw-reply-question = ¿Quitar tu respuesta del muro?
wall-reply-withdrawn = Respuesta retirada.
wall-reply-already-withdrawn = Esa respuesta se ha retirado, así que no se envió nada.
wall-report-reply = Denunciar esta respuesta
wall-reason-for-reply = ¿Qué problema tiene esta respuesta?
wall-withdraw = Retirar
wall-withdraw-question = ¿Quitar este kudos del muro? Las respuestas y los agradecimientos añadidos se van con él.
wall-withdraw-it = Sí, retirarlo
wall-withdrawn = Kudos retirado.
wall-already-withdrawn = Ese kudos se ha retirado, así que no se envió nada.
wall-report = Denunciar
wall-reason = ¿Cuál es el problema?
wall-reason-hint = Solo los propietarios del sitio ven tu denuncia y tu nombre.
wall-send-report = Enviar denuncia
wall-reported = Denunciado a los propietarios del sitio.
wall-copy-for-review = Copiar para una evaluación
wall-copy-hint = Ya seleccionado. Pulsa Ctrl+C, o ⌘C en Mac.
wall-copy = Copiar
wall-review-copied = Copiado. Pégalo en tu evaluación.

## My team
team-title = Mi equipo
team-hint = Las personas que dependen de ti, por nombre. No se incluyen los kudos a un equipo entero.
team-turned-off = Los propietarios del muro no han activado Mi equipo.
team-no-reports = Mi equipo es para responsables, y tu perfil de Microsoft 365 no indica a nadie que dependa de ti. Si es un error, pide a tu administrador que lo corrija.
team-not-loaded = No se pudo consultar tu equipo.
team-overlooked = Sin kudos en los últimos { $days } días: { $names }.
team-nothing-lately = Nada últimamente
team-nothing-in-period = Sin kudos en este período.
team-withheld = Se ha excluido, así que sus kudos no se reúnen aquí.
team-unchecked = No se muestran kudos porque no se pudo comprobar quién se ha excluido.
team-left =
    { $count ->
        [one] { $count } persona de tu perfil se ha marchado y no aparece aquí.
       *[other] { $count } personas de tu perfil se han marchado y no aparecen aquí.
    }
team-thank = Agradecer

## The digest

digest-title = Resumen de kudos
digest-quotes = Algunos de los más recientes
digest-from = De { $name }
digest-see-all = Verlos todos en Kudos Wall
digest-copy = Copiar un resumen
digest-copied = Copiado. Pégalo en un correo o en una publicación de Teams.

## The strip and the office display

screen-unknown-team = Este elemento web está configurado para el equipo «{ $name }», que no existe en el muro. Un editor de la página puede elegir otro.
screen-unknown-value = Este elemento web está configurado para el valor «{ $name }», que no existe en el muro. Un editor de la página puede elegir otro.
screen-nothing-recent = No hay kudos recientes
screen-back-soon = Los kudos volverán pronto
screen-keeps-trying = Esta pantalla sigue intentándolo por sí sola.

## The text for a review

review-entry-no-value = { $date }, de { $giver } a { $recipients }:
review-entry = { $date }, de { $giver } a { $recipients } ({ $value }):
review-received = Kudos recibidos por { $name }: { $count }
review-received-uncounted = Kudos recibidos por { $name }
review-given = Kudos dados por { $name }: { $count }
review-until = { $period } (hasta el { $date })
review-only-team = Solo el equipo { $name }
review-only-division = Solo la división { $name }
review-only-value = Solo el valor { $name }
review-only-words = Solo los que contienen «{ $name }»
review-only-kept = Solo desde el { $date }, porque los kudos anteriores no se conservan
review-only-on-boards = Solo los que cuentan en las clasificaciones
review-joined = Agradecimientos añadidos por { $names }
review-reply = { $name } respondió: { $message }
review-replies-left-out = Hay demasiadas respuestas, así que se omiten las últimas.

## For owners: words that several pages use

admin-set-up-title = Configurar Kudos Wall
admin-manage-title = Administrar Kudos Wall
admin-back = Volver al muro
admin-under-way = Hay un cambio en curso. Si sales ahora, se quedará a medias.
admin-export-under-way = Hay una exportación en curso. Si sales ahora, no se guardará ningún archivo.
admin-unsaved = Hay un cambio sin guardar en Configuración. Si sales ahora, se perderá.
admin-stay = Quedarme
admin-leave-anyway = Salir de todos modos
admin-request-waiting = Hay una nueva solicitud en espera. Para verla, vuelve al muro.
admin-insights = Estadísticas
admin-reports = Denuncias
admin-settings = Configuración
admin-personal-data = Datos personales
admin-strays = Filas sueltas
admin-retention = Conservación
admin-access = Listas y acceso
admin-search = Buscar
admin-type-a-name = Escribe un nombre de 128 caracteres como máximo.
admin-matches =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
admin-rows-read =
    { $count ->
        [one] Leyendo la lista: { $count } fila
       *[other] Leyendo la lista: { $count } filas
    }
admin-searching = Buscando en las listas
admin-removed-so-far = Quitadas { $done } de { $total }
admin-done-so-far = { $done } de { $total } completadas
admin-unknown-person = Una persona desconocida
admin-time-zone = Zona horaria
admin-time-zone-hint = Los días y los meses siguen esta zona para todos, estén donde estén.

admin-refused = SharePoint lo rechazó. Comprueba que eres propietario del sitio y que sus propietarios tienen control total de las listas.
admin-needs-repair = Falta o está dañada una lista o la configuración. Repáralas en «Listas y acceso».
admin-not-an-address = No es la dirección de un sitio. Abre el sitio y cópiala de la barra de direcciones.
admin-other-tenant = El sitio debe ser de tu organización, con una dirección que empiece por { $origin }.
admin-no-site = No hay ningún sitio en { $address }. Revisa la dirección, o elige «Crear el sitio».
admin-ask-admin = Solo puede hacerlo un propietario de ese sitio. Pídeselo a uno, o a tu administrador de SharePoint.
admin-ask-owners = Solo puede hacerlo un propietario de ese sitio. Pídeselo a { $owners }, o a tu administrador de SharePoint.
admin-not-on-lists = Eres propietario del sitio, pero no de las listas del muro, así que no puedes ver denuncias ni cambiar la configuración. Únete al grupo de propietarios, o pide a otro que elija Reparar en «Listas y acceso».
admin-owners-are = Puedes pedírselo a { $owners }.
admin-join-owners = Unirme a los propietarios
admin-not-a-new-address = La dirección de un sitio nuevo es /sites/ o /teams/ y un nombre, como /sites/KudosWall.
admin-site-taken = { $address } ya está en uso. Si es tu sitio, elige Continuar. Si no, escribe otra dirección.
admin-may-not-create-sites = Tu organización no te permite crear sitios. Pide a tu administrador de SharePoint un sitio de comunicación del que seas propietario.
admin-site-unfinished = SharePoint no ha terminado de crear { $address }. En unos minutos elige Continuar, y vuelve a crearlo si no está.
admin-not-catalog-owner = Solo puede hacerlo un propietario del catálogo de aplicaciones, como quien subió Kudos Wall. Pídele que abra Kudos Wall, elija Configurar e indique la dirección de este sitio.
admin-property-stuck = La propiedad del inquilino indica { $address }, y SharePoint no te deja cambiarla. Usa una de las otras formas de abajo.
admin-lists-missing = No se cambió nada. Restaura primero las listas que faltan, o elige empezarlas de nuevo.
admin-access-problems = Las listas o sus permisos requieren atención.
admin-show-problems = Ver los problemas
admin-foreign-list = El sitio tiene una lista { $list } que Kudos Wall no creó y no tocará. Cámbiale el nombre, o usa otro sitio.
admin-foreign-column = La lista { $list } tiene una columna propia { $column }, y la actualización necesita ese nombre. Copia lo que necesites, elimínala y vuelve a actualizar.
admin-rows-refused = SharePoint no cambia estas filas de { $list }: { $rows }. Desbloquéalas o elimínalas allí, y vuelve a intentarlo.
admin-staff-unknown = No está claro qué grupo es el personal. Elige uno, o búscalo por su nombre.

admin-export = Exportar CSV
admin-export-elsewhere = Copilot no puede descargar archivos. Para exportar un CSV, abre el elemento web Kudos Wall en una página de SharePoint y elige Administrar.
admin-exporting =
    { $count ->
        [one] Exportando: { $count } fila
       *[other] Exportando: { $count } filas
    }
admin-exported =
    { $count ->
        [one] { $count } fila exportada a { $file }.
       *[other] { $count } filas exportadas a { $file }.
    }
admin-download-refused = El navegador no pudo crear el archivo. Exporta menos kudos cada vez.
admin-date-in = Fecha ({ $zone })
admin-kind = Tipo
admin-to = Para
admin-email-of = { $person } (correo)
admin-added-thanks = Agradecimiento añadido
admin-team-kudos = Kudos a un equipo
admin-reply = Respuesta
admin-hidden-kudos = Oculto en el muro
admin-preference = Preferencia
admin-report = Denuncia
admin-other-cells = Otros valores guardados
admin-in-reply-to = En respuesta a
retention-hint = En cuanto guardes un plazo, no se mostrará ni se contará nada más antiguo. Seguirá en las listas hasta que lo purgues.
retention-keep-for = Conservar los kudos durante
retention-for-ever = Sin límite
retention-months =
    { $count ->
        [one] { $count } mes
       *[other] { $count } meses
    }
retention-save = Guardar el plazo
retention-purge-title = Fuera de plazo
retention-purge-hint = La purga mueve estas filas a la papelera de reciclaje, que las guarda hasta 93 días si no la vacías.
retention-nothing = Las listas no contienen nada fuera de plazo.
retention-dates = Los kudos van del { $first } al { $last }.
retention-kudos = Kudos
retention-responses = Agradecimientos añadidos y respuestas
retention-hidings = Decisiones de ocultar un kudos
retention-purge = Purgar…
retention-question =
    { $count ->
        [one] ¿Mover { $count } fila a la papelera?
       *[other] ¿Mover { $count } filas a la papelera?
    }
retention-purge-them = Purgar
retention-purged =
    { $count ->
        [one] { $count } fila está en la papelera.
       *[other] { $count } filas están en la papelera.
    }
asking-which = ¿A qué te refieres con «{ $name }»?
asking-which-of-many = Muchos equipos coinciden con «{ $name }». ¿Es alguno de estos?
asking-no-value = No hay ningún valor llamado «{ $name }».
asking-no-team = No hay ningún equipo llamado «{ $name }».
asking-no-period = El muro no entiende «{ $name }» como un periodo.
asking-no-view = El muro no tiene ninguna vista llamada «{ $name }».
asking-not-in-my-team = «Mi equipo» no tiene búsqueda ni filtro por equipo.
asking-given-by-group = El muro puede mostrar lo que ha dado una persona. De un grupo solo muestra lo que ha recibido.
asking-hidden-by-others = Solo quien los recibió puede ver los kudos que ha ocultado.
asking-one-at-a-time = ¿De quién quieres ver primero los kudos?
asking-nobody = Nadie coincide con «{ $name }».
asking-nobody-but-near = Nadie coincide con «{ $name }». ¿Buscabas a alguna de estas personas?
asking-more-people = Coinciden más personas. Vuelve a preguntar con el nombre completo o el correo.
asking-do-without = Mostrar los kudos sin este criterio
about-title = Acerca de Kudos Wall
about-values = Nuestros valores
about-who-sees-what = Quién puede ver qué
about-readers = Pueden leer el muro los propietarios del sitio y: { $readers }.
about-ranks-people = Las clasificaciones nombran a las personas. Puedes excluir tu nombre en Mi configuración.
about-ranks-teams = Las clasificaciones son de equipos, no de personas.
about-ranks-nobody = No se clasifica a nadie.
about-pages-open = Tus colegas pueden abrir una página con los kudos que has recibido y dado.
about-pages-open-unless-closed = Tus colegas pueden abrir una página con tus kudos, salvo que la cierres en Mi configuración.
about-pages-closed = Tus colegas no pueden abrir una página con tus kudos.
about-my-team-on = Los responsables ven en «Mi equipo» lo que han recibido las personas a su cargo.
about-my-team-off = Los responsables no tienen una vista propia.
about-taking-back = Puedes retirar un kudos que has dado y ocultar uno que has recibido.
about-private = Los agradecimientos privados van por el chat de Teams y nunca se guardan aquí.
about-model = Copilot conoce lo que muestra una tarjeta, salvo los kudos que nombran a alguien que se ha excluido.
about-list-is-readable = Estas opciones rigen lo que muestra el muro. Sus lectores también pueden abrir su lista en SharePoint, y los propietarios, exportarla.
about-kept-for-ever = Los kudos se conservan sin límite de tiempo.

## For owners: set-up and repair

setup-where = ¿Dónde se guardarán los kudos?
setup-where-hint = Los kudos se guardan en listas de un sitio de SharePoint del que seas propietario. Usa uno que tengas, o crea uno aquí.
setup-address = Dirección del sitio
setup-address-hint = Pega la dirección de cualquier página del sitio, o escribe su ruta.
setup-create-site = Crear el sitio
setup-creating-site = SharePoint está creando el sitio. Puede tardar un minuto.
setup-continue = Continuar
setup-another-site = Usar otro sitio

setup-who = ¿Quién forma el personal?
setup-who-hint = Pueden dar kudos y leerlos todos, en el muro y en su lista. Solo los propietarios del sitio pueden administrarlo.
setup-no-change = Como ahora: { $name }
setup-employees = Todos excepto los usuarios externos
setup-employees-hint = Toda tu organización, sin invitados
setup-members = Los miembros del sitio
setup-members-hint = Incluidos los invitados que sean miembros
setup-group = Otro grupo
setup-group-hint = Un grupo de seguridad, de Microsoft 365 o de SharePoint, con los invitados que tenga
setup-group-name = Nombre del grupo
setup-with-guests = Incluye a todos los invitados externos
setup-choose-group = Busca el grupo y elígelo entre los resultados.
setup-apply-staff = Establecer como personal

setup-what-set-up-does = La configuración añade al sitio ocho listas y los niveles de permisos que necesitan. No cambia ninguna otra lista ni muestra nada más al personal.
setup-questions = ¿Qué se puede mostrar de las personas?
setup-questions-hint = Puede hacer falta el acuerdo del comité de empresa. Podrás cambiar cada respuesta en la configuración.
setup-ask-ranking = ¿Clasificar a las personas por su nombre?
setup-ranking-hint = Las clasificaciones muestran quién ha recibido y dado más, salvo quienes se excluyan. Con No, clasifican equipos.
setup-ask-pages = ¿Puede cada persona abrir la página de sus colegas?
setup-ask-my-team = ¿Tienen los responsables «Mi equipo»?
setup-yes = Sí
setup-no = No
setup-unanswered = Responde primero a las tres preguntas sobre las personas.
setup-restore-lists = Restaura { $lists } desde la papelera del sitio y vuelve a comprobar. Es la única forma de recuperar las filas.
setup-replace-lists = Las filas se han perdido: empezar de cero. Si incluyen las exclusiones, se desactivan las clasificaciones con nombres.
setup-settings-lost = La configuración de este muro falta o está dañada.
setup-what-repair-does = La reparación conserva todos los kudos y recupera la última configuración válida. Si se perdió la elección de clasificaciones, quedan desactivadas hasta que las actives.
setup-repair = Reparar
setup-working = Preparando las listas…
setup-safe-to-repeat = Puedes repetirlo sin riesgo. Continúa donde se detuvo.

setup-check = Comprobación
setup-check-hint = Compara las listas, columnas, índices y permisos con lo que necesita el muro.
setup-check-again = Volver a comprobar
setup-all-well = Las listas están preparadas y sus permisos son correctos.
setup-problems =
    { $count ->
        [one] La comprobación encontró { $count } problema.
       *[other] La comprobación encontró { $count } problemas.
    }
setup-last-step = Queda un paso
setup-last-step-hint = Las tarjetas de todos aún deben saber dónde está este sitio. Si SharePoint rechaza la propiedad del inquilino, la dirección va a una pequeña lista del catálogo de aplicaciones, que solo sus propietarios pueden cambiar.
setup-announce = Usar este sitio para todos
setup-announced = Las tarjetas de todos ya usan este sitio.
setup-points-elsewhere = Ahora usan { $address }. Los kudos que haya allí se quedarán allí y saldrán del muro.
setup-other-ways = Otras formas
setup-by-stamp = Graba la dirección en el paquete y súbelo:
setup-by-shell = O permite scripts personalizados en el catálogo y ejecuta esto en el Shell de administración de SharePoint Online:
setup-app-catalog = DIRECCIÓN DEL CATÁLOGO DE APLICACIONES

setup-wrong-level = El nivel de permisos «{ $level }» falta o se ha cambiado.
setup-read-level = El nivel Leer del sitio se ha modificado, y el personal lo tiene en la configuración. La reparación le da allí un nivel propio.
setup-lockdown = El modo de bloqueo impide al personal llegar a las listas. La reparación le deja pasar, sin mostrarle nada más del sitio.
setup-shut-out = El personal no tiene permiso para llegar al sitio. La reparación le deja pasar a las listas, sin mostrarle nada más.
setup-astray = { $list } ahora se llama «{ $title }», y las tarjetas no la encuentran. La reparación le devuelve su nombre.
setup-twin =
    { $count ->
        [one] «{ $title }» tiene { $count } fila que corresponde a { $list }, y el muro no la lee. Intercambia los nombres de las dos listas para usarla, o vacía su descripción para guardarla como archivo.
       *[other] «{ $title }» tiene { $count } filas que corresponden a { $list }, y el muro no las lee. Intercambia los nombres de las dos listas para usarla, o vacía su descripción para guardarla como archivo.
    }
setup-no-versions = { $list } no guarda versiones, así que una configuración dañada no se podría recuperar.
setup-row-apart = La fila { $id } de { $list } tiene permisos propios, que la reparación quita.
setup-row-hidden = La fila { $id } de { $list } está oculta al personal, que por eso ve otras cifras. La reparación no la mostrará: elimínala, o quita sus permisos propios en SharePoint.
setup-wrong-audience = Los lectores que se indican a los remitentes no son el grupo que puede leer el muro.
setup-wrong-keys =
    { $count ->
        [one] { $count } kudos se editó o restauró en SharePoint, y puede faltar entre los de una persona (fila { $rows }). Una reparación lo indexa de nuevo.
       *[other] { $count } kudos se editaron o restauraron en SharePoint, y pueden faltar entre los de una persona (filas { $rows }). Una reparación los indexa de nuevo.
    }
setup-list-missing = Falta la lista { $list }.
setup-inherits = { $list } hereda los permisos del sitio, así que sus miembros pueden cambiar cualquier fila.
setup-searchable = { $list } aparece en las búsquedas.
setup-item-security = { $list } tiene permisos de nivel de elemento incorrectos.
setup-column-missing = Falta la columna { $column } en { $list }.
setup-no-index = La columna { $column } de { $list } no tiene índice. El muro es exacto sin él, pero más lento. Puede que SharePoint aún lo esté creando, o que lo rechace en una lista larga.
setup-column-options = La columna { $column } de { $list } tiene opciones incorrectas: obligatoria, indexada, única o texto enriquecido.
setup-column-type = La columna { $column } de { $list } tiene un tipo incorrecto. Restablécelo en la configuración de la lista; la reparación no lo hace porque podría perder datos.
setup-lacks = «{ $who }» necesita { $level } en { $list }.
setup-excess = «{ $who }» tiene { $level } en { $list }, y la reparación se lo quita.

## For owners: the upgrade

upgrade-due = Hay una actualización lista
upgrade-unfinished = La actualización no ha terminado
upgrade-running = Actualizando…
upgrade-why = Mantiene el muro rápido, tenga los kudos que tenga. Se conservan todos los kudos, ajustes y permisos.
upgrade-adds = Añade tres listas y algunas columnas, para las mismas personas que ahora.
upgrade-moves = Mueve los agradecimientos añadidos a una lista propia. Ya no cuentan en los totales ni en las clasificaciones, y aparecen con nombre en su tarjeta.
upgrade-meanwhile = Todos pueden seguir enviando kudos. Deja esta página abierta, o detén la actualización y reanúdala más tarde.
upgrade-start = Actualizar ahora
upgrade-resume = Reanudar la actualización
upgrade-stop = Detener
upgrade-starting = Revisando las listas…
upgrade-step-lists = Paso 1 de 4, preparando las listas: { $done } de { $all }
upgrade-step-searching = Paso 2 de 4, buscando agradecimientos añadidos: { $done } de { $all } filas
upgrade-step-moving = Paso 3 de 4, moviendo agradecimientos añadidos: { $done } de { $all }
upgrade-step-keying = Paso 4 de 4, indexando los kudos: { $done } de { $all } filas
upgrade-nearly-done = Queda menos de un minuto en este paso
upgrade-done = La actualización ha terminado.
upgrade-minutes-left =
    { $count ->
        [one] Queda cerca de { $count } minuto en este paso
       *[other] Quedan unos { $count } minutos en este paso
    }
upgrade-hours-left =
    { $count ->
        [one] Queda cerca de { $count } hora en este paso
       *[other] Quedan unas { $count } horas en este paso
    }
upgrade-thanks-left =
    { $count ->
        [one] No se pudo mover { $count } agradecimiento añadido, por ejemplo porque su autor se ha ido. Sigue en su tarjeta, y no hay nada más que hacer.
       *[other] No se pudieron mover { $count } agradecimientos añadidos, por ejemplo porque sus autores se han ido. Siguen en sus tarjetas, y no hay nada más que hacer.
    }

## Checking a tenant

checkup-introduction = Prueba, con tus propios permisos, lo que Kudos Wall necesita de Microsoft 365. Escribe unas filas de prueba que ningún muro muestra y las pasa a la papelera. No se avisa a nadie.
checkup-run = Iniciar la comprobación
checkup-running = Comprobando…
checkup-all-passed = Todo lo que se pudo probar funciona.
checkup-works-with-gaps =
    { $count ->
        [one] Kudos Wall funciona, sin { $count } parte opcional.
       *[other] Kudos Wall funciona, sin { $count } partes opcionales.
    }
checkup-some-failed =
    { $count ->
        [one] Falló { $count } comprobación.
       *[other] Fallaron { $count } comprobaciones.
    }
checkup-passed = correcto
checkup-failed = error
checkup-unavailable = no disponible
checkup-skipped = sin probar
checkup-after-failure = No se probó, por un error anterior.
checkup-as-owner = Los propietarios pueden hacerlo. Pide la comprobación a alguien que no lo sea.
checkup-short-list = La lista aún es demasiado corta para saberlo.
checkup-opaque-token = Tu inicio de sesión no muestra qué está aprobado. Un administrador puede verlo en Acceso de API.

checkup-wasm = WebAssembly se ejecuta aquí
checkup-wasm-remedy = Este marco lo prohíbe, así que las tarjetas usan JavaScript, más lento. Solo Microsoft puede cambiarlo: envíanos el resultado de abajo.
checkup-storage = Se pueden guardar borradores
checkup-storage-remedy = Al recargar se perderá el borrador. Permite en el navegador las cookies y los datos de tu dirección de SharePoint.
checkup-find-site = Se encuentra el sitio de kudos
checkup-find-site-remedy = Un propietario debe terminar la configuración, hasta «Usar este sitio para todos». Si ya lo hizo, un administrador puede grabar el sitio en el paquete.
checkup-read-settings = Puedes leer su configuración
checkup-access-remedy = Pide a un propietario que abra «Listas y acceso», compruebe que eres del personal y repare lo que encuentre.
checkup-picker = SharePoint encuentra personas
checkup-picker-remedy = Los invitados no pueden buscar personas. Para los demás, un administrador puede aprobar User.ReadBasic.All para que Graph las encuentre.
checkup-graph-is-enough = Microsoft Graph basta, pero quizá haya que elegir el equipo. Envíanos el resultado de abajo.
checkup-departments = Conoce tu departamento
checkup-departments-remedy = Los remitentes tendrán que elegir tu equipo. Un administrador puede indicar tu departamento en Entra ID.
checkup-graph = Microsoft Graph encuentra personas
checkup-graph-remedy = Basta con la búsqueda de SharePoint. Para añadir Graph, un administrador aprueba User.ReadBasic.All en Acceso de API.
checkup-chat = El chat de Teams está aprobado
checkup-chat-remedy = Solo lo necesitan los avisos en Teams y los agradecimientos privados. Un administrador aprueba Chat.Create y ChatMessage.Send en Acceso de API.
checkup-add = Puedes añadir un kudos
checkup-duplicate = Se rechaza una segunda copia
checkup-forgery = El remitente y la fecha no se pueden falsificar
checkup-edit = Un kudos no se puede editar
checkup-sorting = Los más recientes van primero
checkup-paging = Llega la página siguiente
checkup-large-list = Se encuentran kudos con más de 5000 filas
checkup-date-order = Una lista larga se ordena por fecha
checkup-date-order-remedy = El muro es igual de exacto, pero más lento. Un propietario debería ejecutar la actualización, si «Administrar» ofrece una. Después, SharePoint puede tardar unas horas en crear el índice.
checkup-sifting = Una lista larga se busca por tramos
checkup-change-log = Se pueden seguir los cambios de la lista
checkup-slower-remedy = El muro es igual de exacto, pero más lento. Envíanos el resultado de abajo.
checkup-withdraw = Puedes retirar los tuyos
checkup-repair-remedy = Pide a un propietario que elija Reparar en «Listas y acceso». Si no encuentra nada, envíanos el resultado de abajo.
checkup-report-remedy = Repite la comprobación. Si vuelve a fallar, las cifras del muro no son fiables: envíanos el resultado de abajo.

checkup-for-a-report = Para un informe de errores
checkup-report-hint = No contiene nombres, direcciones ni mensajes.
checkup-copy = Copiar el resultado
checkup-copied = Copiado.
checkup-copy-by-hand = Este marco no puede usar el portapapeles. Selecciona el texto de arriba y cópialo.

## For owners: insights

insights-hint = Se cuentan como en el muro: un kudos por destinatario. Los agradecimientos añadidos aparecen en su tarjeta y no cuentan en ningún total ni clasificación.
insights-kudos = Kudos
insights-givers = Personas que dieron
insights-recipients = Personas que recibieron
insights-givers-to = Personas que dieron a { $name }
insights-recipients-in = Personas de { $name } que recibieron
insights-not-shown = No se muestra
insights-per-day = Kudos por día
insights-per-week = Kudos por semana
insights-per-month = Kudos por mes
insights-per-year = Kudos por año
insights-peak =
    { $count ->
        [one] Máximo: { $count } ({ $when })
       *[other] Máximo: { $count } ({ $when })
    }
insights-column-chart = Gráfico de columnas: { $title }. { $peak }. La tabla siguiente tiene todas las cifras.
insights-as-table = Mostrar como tabla
insights-by-value = Por valor
insights-by-team = Por equipo del destinatario
insights-the-rest = El resto
insights-no-value = Sin valor
insights-no-team = Sin equipo
insights-no-kudos = No hay kudos que mostrar
insights-export-replies = Exportar respuestas
insights-rows-gone = Algunos de estos kudos se han quitado desde el recuento, así que no se guardó nada. Las cifras se están actualizando. Vuelve a exportar.
insights-unreadable =
    { $count ->
        [one] A { $count } fila de la lista le falta la fecha, el remitente o el destinatario. No está en estas cifras ni en la exportación. Consulta «Filas sueltas».
       *[other] A { $count } filas de la lista les falta la fecha, el remitente o el destinatario. No están en estas cifras ni en la exportación. Consulta «Filas sueltas».
    }

## For owners: participation
participation-title = Participación
participation-hint = Las personas de cada departamento que dieron un kudos a cualquiera, y las que recibieron uno, frente a la plantilla actual.
participation-compared = Los cambios son en puntos porcentuales, frente al período { $period }.
participation-not-compared = No hay un período anterior completo con el que comparar.
participation-group = Departamento
participation-gave = Dieron
participation-received = Recibieron
participation-everyone = Todos los departamentos
participation-only-measured = { $name }, donde se conoce la plantilla
participation-no-division = Otros departamentos
participation-percent = { $number } %
participation-of = { $people } de { $staff }
participation-people =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
participation-points = { $change } ptos.
participation-by-department = Por departamento
participation-trend = Participación a lo largo del tiempo
participation-each-day = Dentro de cada día
participation-each-week = Dentro de cada semana
participation-each-month = Dentro de cada mes
participation-each-year = Dentro de cada año
participation-trend-chart = Gráfico de columnas: participación a lo largo del tiempo. La tabla siguiente tiene todas las cifras.
participation-trend-table = Mostrar la tendencia como tabla
participation-estimated = ≈ indica una plantilla estimada.
participation-over = † Participaron más personas que las de la plantilla. Puede estar desactualizada, o hay personas que se han marchado o han cambiado de departamento.
participation-pooled = Los grupos de menos de cinco personas no se muestran solos. Se unen a otros, para que sus cifras tampoco puedan deducirse de un total.
participation-too-few = Se conocen menos de cinco personas en estos departamentos, así que no se muestran cifras. Indica sus plantillas en Configuración o elige un período más largo.
participation-no-headcount =
    { $count ->
        [one] { $count } departamento no tiene plantilla. Su fila no tiene porcentaje ni entra en los totales que lo tienen. Añádela en Configuración.
       *[other] { $count } departamentos no tienen plantilla. Sus filas no tienen porcentaje ni entran en los totales que lo tienen. Añádelas en Configuración.
    }
participation-unplaced-givers =
    { $count ->
        [one] { $count } persona que dio no tiene departamento conocido y no entra en estas cifras.
       *[other] { $count } personas que dieron no tienen departamento conocido y no entran en estas cifras.
    }
participation-unplaced-recipients =
    { $count ->
        [one] { $count } persona que recibió no tiene departamento conocido y no entra en estas cifras.
       *[other] { $count } personas que recibieron no tienen departamento conocido y no entran en estas cifras.
    }

## For owners: reported kudos

moderation-title = Kudos denunciados
moderation-hint = Quienes denuncian se turnan, cada cual con su denuncia más antigua. Un kudos denunciado sigue en el muro hasta que lo quites.
moderation-none = No hay denuncias pendientes
moderation-none-hint = Cuando alguien denuncie un kudos o una respuesta, aparecerá aquí.
moderation-further =
    { $count ->
        [one] { $count } más aparecerá al cerrar estos.
       *[other] { $count } más aparecerán al cerrar estos.
    }
moderation-parties = De { $giver } para { $recipients }
moderation-team = { $name } (equipo)
moderation-unknown-team = un equipo desconocido
moderation-reported-by = Denunciado por { $name }
moderation-no-reason = Sin motivo indicado.
moderation-gone = Este kudos ya no está en el muro.
moderation-expired = Este kudos ha superado el plazo de conservación, así que nadie lo ve. La próxima purga lo quitará junto con sus denuncias.
moderation-no-card = La fila con ID { $id } está en la lista, pero no se puede mostrar como un kudos.
moderation-remove = Quitar el kudos
moderation-dismiss = Descartar
moderation-question = ¿Quitar este kudos para todos sus destinatarios? Irá a la papelera del sitio con sus respuestas y los agradecimientos añadidos dejarán de mostrarse.
moderation-remove-it = Sí, quitarlo
moderation-removed = El kudos se ha quitado y ya no cuenta.
moderation-dismissed = La denuncia se ha descartado.
moderation-unread = No se pudo leer este kudos.
moderation-reply-by = Respuesta de { $name }
moderation-on-this-kudos = En respuesta a este kudos:
moderation-reply-gone = Esta respuesta ya no está en el muro.
moderation-remove-reply = Quitar la respuesta
moderation-reply-question = ¿Quitar esta respuesta? Irá a la papelera del sitio y el kudos se mantendrá.
moderation-reply-removed = La respuesta se ha quitado.
moderation-further-rows =
    { $count ->
        [one] Este kudos tiene { $count } fila más, que no se muestra.
       *[other] Este kudos tiene { $count } filas más, que no se muestran.
    }
moderation-further-reports =
    { $count ->
        [one] No se muestra { $count } denuncia.
       *[other] No se muestran { $count } denuncias.
    }
moderation-frequent-reporter =
    { $count ->
        [one] { $name } tiene { $count } denuncia pendiente.
       *[other] { $name } tiene { $count } denuncias pendientes.
    }
moderation-dismiss-all = Descartar todas…
moderation-dismiss-all-question = ¿Descartar todas las denuncias de esta persona, incluso las no leídas? Los kudos se quedan, igual que las denuncias de otras personas.
moderation-dismiss-them = Sí, descartarlas
moderation-all-dismissed =
    { $count ->
        [one] Se ha descartado { $count } denuncia.
       *[other] Se han descartado { $count } denuncias.
    }
moderation-pile = Qué denuncias
moderation-open-pile = Pendientes
moderation-dismissed-pile = Descartadas
moderation-none-dismissed = No hay denuncias descartadas
moderation-none-dismissed-hint = Las denuncias que descartas se guardan aquí y se pueden recuperar.
moderation-bring-back = Recuperar
moderation-brought-back = La denuncia vuelve a estar pendiente.
moderation-frequent-dismissed =
    { $count ->
        [one] { $name } tiene { $count } denuncia descartada.
       *[other] { $name } tiene { $count } denuncias descartadas.
    }
moderation-bring-all-back = Recuperar todas…
moderation-bring-all-back-question = ¿Recuperar todas las denuncias descartadas de esta persona?
moderation-bring-them-back = Sí, recuperarlas
moderation-all-brought-back =
    { $count ->
        [one] { $count } denuncia vuelve a estar pendiente.
       *[other] { $count } denuncias vuelven a estar pendientes.
    }
moderation-kept =
    { $count ->
        [one] Se guarda { $count } denuncia descartada, con el nombre de quien la hizo.
       *[other] Se guardan { $count } denuncias descartadas, con los nombres de quienes las hicieron.
    }
moderation-delete-all = Eliminar todas…
moderation-delete-all-question = ¿Mover estas denuncias descartadas a la papelera del sitio? Ya no se podrán recuperar aquí.
moderation-delete-them = Sí, eliminarlas
moderation-all-deleted =
    { $count ->
        [one] Se ha eliminado { $count } denuncia.
       *[other] Se han eliminado { $count } denuncias.
    }

## For owners: settings

settings-values = Valores de la empresa
settings-values-hint = Un kudos puede citar uno. Un nombre nuevo se aplica también a los kudos anteriores.
settings-add-value = Añadir un valor
settings-values-limit = Hasta { $limit } en uso
settings-teams = Departamentos
settings-teams-hint = Los equipos del muro. Si se llaman como en tu directorio, el de cada destinatario se rellena automáticamente.
settings-add-team = Añadir un departamento
settings-teams-limit = Hasta { $limit }
settings-edit = Editar { $name }
settings-name = Nombre
settings-description = Descripción
settings-artwork = Ilustración
settings-colour = Color
settings-preview = Vista previa
settings-retired = Retirado
settings-retire = Retirado: sigue en los kudos anteriores, pero no se ofrece para los nuevos
settings-move-up = Subir { $name }
settings-move-down = Bajar { $name }
settings-moved = { $name } está ahora en el puesto { $place }.
settings-in-each-language = En cada idioma
settings-in-each-language-hint = Cada persona ve el texto de su idioma. Si un campo está vacío, ve el de arriba.
settings-translated-name = Nombre traducido
settings-translated-description = Descripción traducida
settings-old-translations = Algunos idiomas conservan el nombre anterior. Cámbialo o bórralo en «En cada idioma».
settings-delete-asking = Eliminar…
settings-delete-question = ¿Eliminar { $name }? Solo se elimina si ningún kudos lo usa.
settings-delete = Eliminar
settings-keep = Conservar
settings-deleted = Se eliminó { $name }.
settings-value-in-use = No se eliminó: algunos kudos citan este valor. Retíralo en su lugar.
settings-save = Guardar
settings-saved = Guardado.

settings-boards = Clasificaciones
settings-boards-hint = Rige el muro y lo que se le dice a Copilot. Quien ve el muro puede seguir leyendo su lista.
settings-pages = Cada persona puede abrir la página de sus colegas
settings-pages-hint = Una página reúne lo que una persona ha recibido y dado. Si no se clasifica a nadie, cada cual puede cerrar la suya.
settings-my-team = Los responsables tienen «Mi equipo»
settings-my-team-hint = Muestra a cada responsable lo que han recibido las personas a su cargo, y quién no ha recibido nada últimamente.
settings-named = Personas por su nombre
settings-named-hint = Clasifica a quienes más reciben y dan, salvo a quienes prefieren no aparecer
settings-teams-only = Solo equipos
settings-teams-only-hint = Clasifica departamentos, no personas
settings-off = Desactivadas
settings-off-hint = Muestra los kudos y su total, sin clasificar a nadie
settings-save-boards = Guardar clasificaciones y zona horaria
settings-notices = Avisos y enlaces
settings-notices-hint = Cómo se enteran los destinatarios y adónde lleva el enlace de un kudos.
settings-tell-in-teams = Avisar a los destinatarios en Teams
settings-tell-in-teams-hint = Al enviar un kudos, también se publica en el chat de quien lo da con cada destinatario. Antes, un administrador debe aprobar Chat.Create y ChatMessage.Send en Acceso de API. La aprobación vale para todo el código de SharePoint Framework del inquilino, que podrá enviar mensajes de chat en nombre de quien lo use.
settings-page = Dirección de la página del muro
settings-use-this-page = Usar esta página
settings-no-page = Los enlaces de Copilot y Teams aún no pueden abrir el muro. Añade el elemento web Kudos Wall a una página que el personal pueda leer y guarda aquí su dirección.
settings-not-a-page = Abre la página y copia su dirección de la barra de direcciones. Debe empezar por { $origin }.
settings-links-open-teams = Los enlaces se abren en la aplicación de Teams
settings-links-open-teams-hint = Para el personal que solo tiene Teams. Los avisos y los enlaces copiados abren la aplicación Kudos, que antes debe añadir a Teams un administrador.
settings-teams-app = Id. de la aplicación de Teams
settings-teams-app-hint = Cámbialo solo si los enlaces no encuentran la aplicación. El centro de administración de Teams lo muestra en Administrar aplicaciones.
settings-not-an-app-id = El id. de una aplicación tiene 32 cifras y letras, en cinco grupos separados por guiones. Déjalo vacío para usar el habitual.
settings-save-notices = Guardar avisos y enlaces

settings-changed-meanwhile = No se guardó: otro propietario lo cambió mientras tanto. La página muestra sus cambios y conserva los tuyos. Revísalos y vuelve a guardar.
settings-blank = Escribe un nombre.
settings-taken = Ese nombre ya está en la lista. Elige otro.
settings-finish-this-first = Primero guarda o cancela este cambio.
settings-long-label = Acorta el nombre a { $limit } caracteres.
settings-mend-field = Corrige antes el campo marcado.
settings-needs-upgrade = Las divisiones, plantillas y fusiones requieren la actualización. Actualiza antes las listas.
settings-long-division = Acorta el nombre de la división a { $limit } caracteres.
settings-long-description = Acorta la descripción a { $limit } caracteres.
settings-too-many-current = Como máximo puede haber { $limit } valores en uso. Retira antes uno.
settings-too-many = La lista admite { $limit } como máximo, contando los retirados. Elimina uno sin uso o cambia el nombre de uno.

departments-division = División
departments-headcount = Plantilla
departments-type-a-headcount = Escribe un número entero hasta { $limit }, o nada.
departments-is-estimate = La plantilla es una estimación
departments-people =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
departments-about-people =
    { $count ->
        [one] { $count } persona (estimación)
       *[other] { $count } personas (estimación)
    }
departments-search = Buscar un departamento
departments-in-division = En la división
departments-all-divisions = Todas las divisiones
departments-no-division = Sin división
departments-order = Ordenar por
departments-by-name = Nombre
departments-by-division = División
departments-by-headcount = Plantilla
departments-shown =
    { $count ->
        [one] { $count } departamento de { $all }
       *[other] { $count } departamentos de { $all }
    }
departments-in-use = No se eliminó: este departamento tiene kudos. Retíralo o fusiónalo con otro.
departments-delete-unused = Eliminar los no usados…
departments-none-unused = Todos los departamentos mostrados tienen kudos, así que no se puede eliminar ninguno.
departments-clear-question =
    { $count ->
        [one] ¿Eliminar { $count } departamento sin kudos? { $names }
       *[other] ¿Eliminar { $count } departamentos sin kudos? { $names }
    }
departments-cleared =
    { $count ->
        [one] { $count } departamento está ahora en la papelera del sitio.
       *[other] { $count } departamentos están ahora en la papelera del sitio.
    }
departments-merge-title = Fusionar con otro departamento
departments-merge-into = Fusionar con
departments-choose-heir = Elige un departamento
departments-merge-meaning = Los kudos y las personas de { $old } contarán en { $new }, en todas las cifras, filtros y enlaces. No se cambia ningún kudos, y puedes deshacerlo en { $new }.
departments-merge = Fusionar
departments-merged = { $old } cuenta ahora en { $new }.
departments-includes = Incluye { $names }
departments-separate = Deshacer la fusión de { $name }
departments-separated = { $name } vuelve a ser un departamento aparte.
departments-paste = Pegar una lista
departments-list = Lista de departamentos
departments-list-hint = Uno por línea: su nombre y, si los tienes, su división y su plantilla. Sirven las celdas copiadas de Excel, con o sin encabezado. No se elimina nada.
departments-separator = Entre las columnas
departments-automatic = Detectar automáticamente
departments-tabs = Tabulaciones
departments-semicolons = Puntos y comas
departments-commas = Comas
departments-only-names = Nada: cada línea es un nombre
departments-too-long = Son más de { $limit } líneas. Pega una línea por departamento.
departments-from-directory = Tomar del directorio
departments-in-directory = Departamentos del directorio
departments-directory-hint = Estas cifras son estimaciones: pueden incluir a antiguos empleados, invitados y salas. No sustituyen ningún número que hayas escrito. Desmarca lo que no quieras.
departments-directory-empty = La búsqueda de personas de SharePoint no conoce ningún departamento. Pega una lista.
departments-totals = Nuevos: { $new } · Cambiados: { $changed } · Sin cambios: { $same } · Omitidos: { $left }
departments-faults =
    { $count ->
        [one] No se puede tomar { $count } línea.
       *[other] No se pueden tomar { $count } líneas.
    }
departments-on-line = Línea { $line }: { $cause }
departments-new = Nuevo
departments-changed = Cambiado
departments-was = (antes: { $details })
departments-same = Sin cambios
departments-heading = Un título o un encabezado
departments-total = Un total
departments-unticked = Omitido
departments-repeats = Repite la línea { $line }
departments-counts-with = Sus personas cuentan en { $name }
departments-merged-into = Se fusionó con { $name }
departments-no-name = Falta el nombre. Añádelo.
departments-bad-headcount = «{ $text }» no es una plantilla. Escribe un número entero, o nada.
departments-extra-cells = Tiene más celdas que columnas tiene la lista. Añade un encabezado o elige otro separador.
departments-partly-counted = Se fusionó con { $name }. Indica la plantilla de ambos o de ninguno.
departments-contradicts = La línea { $line } da a este departamento otra división u otra plantilla. Conserva una de las dos.
departments-save = Guardar los departamentos
departments-saved =
    { $count ->
        [one] Se guardó { $count } departamento.
       *[other] Se guardaron { $count } departamentos.
    }

settings-star = Estrella
settings-people = Personas
settings-target = Diana
settings-lightbulb = Bombilla
settings-rocket = Cohete
settings-heart = Corazón
settings-trophy = Trofeo
settings-handshake = Apretón de manos
settings-shield = Escudo
settings-leaf = Hoja
settings-book = Libro
settings-blue = Azul
settings-teal = Turquesa
settings-gold = Dorado
settings-purple = Morado
settings-green = Verde
settings-orange = Naranja
settings-pink = Rosa
settings-steel = Acero

## For owners: personal data

personal-title = Exportar o borrar los datos de una persona
personal-hint = Encuentra a cualquier persona que el sitio haya conocido, aunque se haya ido, y revisa cada fila de las listas.
personal-name-or-email = Nombre o correo
personal-nobody = El sitio no conoce a nadie así. Prueba con parte del nombre, o con un nombre o una dirección anteriores.
personal-too-many =
    { $count ->
        [one] { $count } resultado. Escribe más para acotar.
       *[other] Los primeros de { $count } resultados. Escribe más para acotar.
    }
personal-signs-in-as = { $email }, inicia sesión como { $name }
personal-choose = Elegir
personal-someone-else = Elegir a otra persona
personal-found =
    { $count ->
        [one] { $count } fila encontrada
       *[other] { $count } filas encontradas
    }
personal-nothing = Las listas no tienen filas de esta persona, para ella ni sobre ella.
personal-received = Kudos y agradecimientos recibidos
personal-given = Kudos, agradecimientos y respuestas dados
personal-joined = Agradecimientos y respuestas de kudos que desaparecen
personal-reports-made = Denuncias enviadas
personal-reports-about = Denuncias sobre sus kudos y respuestas
personal-preferences = Preferencias y kudos ocultos
personal-other = Otras filas, como su última visita
personal-erase = Borrar…
personal-question =
    { $count ->
        [one] ¿Borrar { $count } fila sobre { $name }, y las añadidas desde entonces? Los totales y las clasificaciones cambiarán.
       *[other] ¿Borrar { $count } filas sobre { $name }, y las añadidas desde entonces? Los totales y las clasificaciones cambiarán.
    }
personal-erase-it = Sí, borrar
personal-erasing = Deja esto abierto hasta que termine el borrado. Si se detiene, puedes reanudarlo ahora o más tarde.
personal-resume = Reanudar
personal-erased = Borrado. Una última revisión no encontró ninguna fila sobre { $name } en las listas.
personal-remains = Qué queda tras el borrado
personal-in-bin = Las filas quedan hasta 93 días en la papelera del sitio, junto con las eliminadas antes, salvo que vacíes sus dos niveles.
personal-in-retention = Las directivas de retención, las retenciones legales, los chats de Copilot y las exportaciones anteriores pueden guardar copias.
personal-in-text = Su nombre permanece donde otros lo escribieron en un mensaje o una denuncia.
personal-in-user-list = La lista de usuarios del sitio conserva su nombre y correo hasta que un administrador los quite, igual que los ajustes que guardó como propietario.

## For owners: stray rows

import-title = Importación
import-hint = Trae el historial de otra herramienta de reconocimiento. Se conservan los remitentes y las fechas, y no se avisa a nadie. No se escribe nada antes de la vista previa.
import-needs-upgrade = Termina primero la actualización de las listas.
import-source = ¿Dónde están los kudos?
import-from-file = En un archivo
import-from-cells = En Excel
import-from-sample = En el ejemplo de kudos de PnP
import-file = Archivo
import-file-hint = Un archivo CSV en UTF-8, una exportación de Kudos Wall o el JSON de la API de Bonusly. Hasta { $rows } filas y { $megabytes } MB.
import-cells = Celdas pegadas
import-cells-hint = Copia las filas con sus encabezados y pégalas aquí.
import-reading = Leyendo…
import-unreadable = El navegador no pudo leer el archivo. Ciérralo en otros programas y vuelve a elegirlo.
import-not-unicode = Este archivo no es texto en UTF-8 (línea { $line }). Ábrelo en Excel y elige Guardar como y «CSV UTF-8», o pega aquí sus celdas.
import-too-large = Una importación admite hasta { $rows } filas y { $megabytes } MB. Divide el archivo e importa cada parte.
import-empty = No se encontraron filas. Cada una necesita fecha, remitente, destinatario y mensaje, en columnas.
import-bad-json = Este no es el JSON que da la API de Bonusly (línea { $line }). Guarda las respuestas de la API sin cambios.
import-no-sample-list = Ese sitio no tiene ninguna lista con la columna KudosType. Comprueba la dirección.
import-columns = Comprueba las columnas
import-columns-hint = Son una suposición. Para una persona basta el nombre o el correo, y una celda puede tener varios destinatarios.
import-resumes = Hay una importación de este archivo sin terminar. Se han recuperado sus opciones y seguirá donde se detuvo.
import-column = Columna { $number }
import-no-column = Ninguna columna
import-more-columns = Más columnas
import-date = Fecha
import-time = Hora, si tiene su propia columna
import-giver-team = Equipo del remitente
import-zone = Zona horaria de las horas del archivo
import-which-order = ¿Qué va primero en { $date }?
import-day-first = El día
import-month-first = El mes
import-choose-order = Indica si va primero el día o el mes.
import-choose-columns = Elige una columna para: { $columns }.
import-preview = Vista previa
import-back = Atrás
import-looking-up = Buscando personas: { $done } de { $all }
import-to-come = Kudos que se importarán
import-replies = Respuestas
import-already-there = Ya en el muro
import-refused = Filas que no se pueden importar
import-dates = Del { $first } al { $last }
import-matched = Personas encontradas en el directorio
import-former = Personas que se conservan solo por su nombre
import-former-hint = El directorio no tiene a nadie con estos nombres o correos, así que constará que se han ido. Si alguien sigue aquí, corrige antes el archivo.
import-values = Valores
import-values-hint = Un valor nuevo se crea como retirado: aparece en estos kudos y puedes ofrecerlo en la configuración.
import-teams = Equipos
import-teams-hint = Un equipo nuevo se añade a tus departamentos.
import-teams-by-department = El archivo no tiene columna para el equipo, así que se usa el departamento actual de cada destinatario.
import-create = Crear
import-leave-out = Ninguno
import-line = Línea
import-problem = Problema
import-save-to-mend = Guardar estas filas para corregirlas
import-mend-elsewhere = Copilot no puede descargar archivos. El elemento web Kudos Wall puede guardar estas filas en un archivo para corregirlas.
import-too-many-cells = Tiene más celdas que encabezados. Pon entre comillas el texto que contenga el separador.
import-open-quote = Hay unas comillas sin cerrar, así que las líneas siguientes se leen como parte de esta fila.
import-bad-date = «{ $text }» no se puede leer como fecha. Escríbela así: 2024-03-25 14:30.
import-future = Su fecha es futura.
import-too-old = Es anterior a tu periodo de conservación.
import-no-giver = No tiene remitente.
import-no-recipient = No tiene destinatario.
import-unpaired = El número de nombres y de correos de sus destinatarios no coincide.
import-too-long = Un nombre o el mensaje es demasiado largo.
import-namesakes = Varias personas se llaman { $name }. Indica el correo.
import-no-team = Es para un equipo que no está asignado a ninguno.
import-not-a-kudos = Su tipo, «{ $text }», no es un kudos, un agradecimiento ni una respuesta.
import-no-kudos = El kudos al que responde no está en este archivo o no se puede importar.
import-repeat = Repite la línea { $line }.
import-rejected = SharePoint la rechazó: { $text }
import-start = Importar ahora
import-keep-open = Mantén esta página abierta. Si se cierra, vuelve a elegir el mismo archivo para continuar.
import-writing = Importando: { $done } de { $all }
import-stopped = La importación se ha detenido. Lo que ha escrito está en el muro.
import-resume = Reanudar la importación
import-not-kept = SharePoint no conservó el remitente o la fecha de una fila, así que se retiró. Pide a un administrador de la colección de sitios que ejecute la importación.
import-done =
    { $count ->
        [one] Se importó { $count } fila.
       *[other] Se importaron { $count } filas.
    }
import-rows =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
import-earlier = Importaciones anteriores
import-unfinished = Sin terminar. Elige el mismo archivo para continuar.
import-partly-undone = Deshecha en parte
import-undone = Deshecha
import-undo = Deshacer…
import-undo-question = ¿Mover todas las filas de esta importación a la papelera? Los valores y equipos que creó se quedarán.
import-undo-it = Deshacer la importación
import-moving = Llevar este muro a otro sitio
import-moving-hint = Un archivo con todos los kudos del muro, sus respuestas y sus agradecimientos. Impórtalo allí. No incluye las exclusiones de las clasificaciones.
strays-hint = Las filas que las cifras y las tarjetas omiten del todo o en parte, por autor.
strays-none = No hay filas sueltas
strays-unused = Filas que no cuentan para nada
strays-unused-hint = No están en ninguna cifra ni en ninguna tarjeta, así que quitarlas no cambia nada en el muro.
strays-unlabelled = Kudos con un equipo o valor desconocido
strays-unlabelled-hint = Cuentan en el total, pero en ningún equipo o valor, porque su clave no está en tu configuración. Solo esta página muestra la clave.
strays-doubled = Copias repetidas en una tarjeta
strays-doubled-hint = Una tarjeta repite la misma persona o el mismo equipo, o alguien ha repetido su respuesta. Quitar un kudos repetido reduce el total. La primera copia se mantiene.
strays-reassigned = Mensajes bajo la tarjeta de otro remitente
strays-reassigned-hint = No cuentan en ninguna cifra, y su texto no aparece en ninguna tarjeta. Ocurre al cambiar el remitente de un kudos en SharePoint. Para recuperar uno, vacía allí su GroupKey.
strays-left-behind = Restos de kudos que ya no están
strays-left-behind-hint = Los agradecimientos, las respuestas y las ocultaciones se quedan cuando se retira un kudos. No molestan y vuelven a aplicarse si se restaura el kudos.
strays-incomplete =
    { $count ->
        [one] { $count } fila sin fecha, remitente o destinatario
       *[other] { $count } filas sin fecha, remitente o destinatario
    }
strays-unknown-response =
    { $count ->
        [one] { $count } respuesta de tipo desconocido
       *[other] { $count } respuestas de tipo desconocido
    }
strays-repeated-thanks =
    { $count ->
        [one] { $count } agradecimiento repetido o a su propio kudos
       *[other] { $count } agradecimientos repetidos o a su propio kudos
    }
strays-repeated-preference =
    { $count ->
        [one] { $count } preferencia repetida
       *[other] { $count } preferencias repetidas
    }
strays-not-theirs-to-hide =
    { $count ->
        [one] { $count } fila que ocultaría un kudos ajeno
       *[other] { $count } filas que ocultarían kudos ajenos
    }
strays-replies =
    { $count ->
        [one] { $count } respuesta
       *[other] { $count } respuestas
    }
strays-rows =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
strays-unknown-key =
    { $count ->
        [one] { $count } kudos
       *[other] { $count } kudos
    }
strays-ids = ({ $list }, ID { $ids })
strays-key = Clave: { $key }
strays-more-people = Mostrar más personas
strays-remove = Quitar…
strays-remove-all = Quitar todas…
strays-question =
    { $count ->
        [one] ¿Mover { $count } fila a la papelera del sitio? Antes se comprueba de nuevo.
       *[other] ¿Mover { $count } filas a la papelera del sitio? Antes se comprueba cada una de nuevo.
    }
strays-kudos-question =
    { $count ->
        [one] ¿Mover { $count } kudos a la papelera del sitio? Saldrá del muro, y los totales y las clasificaciones cambiarán.
       *[other] ¿Mover { $count } kudos a la papelera del sitio? Saldrán del muro, y los totales y las clasificaciones cambiarán.
    }
strays-yes = Sí, quitar
strays-removed =
    { $count ->
        [one] Se ha movido { $count } fila a la papelera.
       *[other] Se han movido { $count } filas a la papelera.
    }

## The request for a summary of the wall, shown in the chat as the user’s own turn

summary-summary-heading = Resumen de Kudos Wall
summary-looking-at = Estoy viendo
summary-summary-request = Resume esta vista en pocas frases, a partir de las cifras y los kudos que te ha dado el muro. No muestres ninguna tarjeta nueva.
summary-received-by-me = recibidos por mí
summary-given-by-me = dados por mí
summary-received-by = recibidos por { $name }
summary-given-by = dados por { $name }
summary-one-colleague = una persona

## What Choice Relay sends, shown in the chat as the user’s own turn

turns-selection-heading = Selección de Choice Relay
turns-revision-heading = Revisión de Choice Relay
turns-request-heading = Solicitud de Choice Relay

turns-i-selected = He elegido
turns-current-action = Siguiente acción actual
turns-my-adjustment = Mi ajuste
turns-question-was = La pregunta era
turns-please = Por favor

turns-suggest-action = Sugiere una siguiente acción pequeña y reversible en 25 palabras como máximo. Básala en esta conversación. No inventes detalles ni ejecutes nada.
turns-apply-adjustment = Mantén mi elección y aplica mi ajuste.
turns-offer-options = Ofrece de dos a cuatro opciones distintas. La tarjeta tenía menos de dos.
turns-show-result = Muestra el resultado con el componente ChoiceRelayShowNextAction.
turns-show-options = Muéstralas con el componente ChoiceRelayShowChoices.

## Choice Relay

relay-choose = Elige una opción
relay-continue = Continuar con Copilot
relay-too-few = Copilot ofreció menos de dos opciones distintas, así que aún no hay nada que elegir.
relay-too-many = Copilot ofreció más opciones. Solo se muestran las primeras { $limit }.
relay-ask-again = Volver a preguntar a Copilot

relay-selected = Tu elección
relay-next-action = Siguiente acción
relay-why = Por qué
relay-not-given = No indicado
relay-adjustment = Ajuste
relay-adjustment-example = ¿Qué debería cambiar?
relay-revise = Revisar con Copilot

relay-sent = Enviado.
relay-accepted = El chat aceptó tu mensaje.
relay-not-sent = No enviado.
relay-rejected = El chat rechazó tu mensaje. Inténtalo de nuevo.
relay-maybe-sent = Puede que esto ya esté en el chat.
relay-check-chat = Compruébalo antes de volver a enviarlo.
relay-send-again = Volver a enviar
relay-choose-again = Volver a elegir
relay-edit-adjustment = Cambiar el ajuste
relay-offer = Dejaste «{ $draft }» sin enviar en una tarjeta como esta.
relay-use-offer = Usar aquí

relay-under-the-hood = Detalles técnicos
relay-tool = Herramienta
relay-arguments = Argumentos
relay-outbound-message = Mensaje saliente
relay-no-message-yet = Aún ninguno

## Shown in place of a card that cannot run

notice-load = No se ha podido cargar. Comprueba la conexión y vuelve a intentarlo.
notice-crash = Algo ha fallado y esto ha dejado de funcionar.
notice-old = Este navegador es demasiado antiguo. Funcionan estas versiones y las posteriores: { $browsers }.
notice-retry = Reintentar

## SharePoint’s web part toolbox

webpart-description = Da las gracias a tus colegas y mira quién ha recibido reconocimiento.
webpart-layout = Diseño
webpart-wall = El muro completo
webpart-strip = Una franja compacta
webpart-display = Una pantalla de oficina
webpart-only-team = Solo este equipo o división
webpart-only-value = Solo este valor
webpart-only-hint = Su nombre, tal como aparece en el muro. Déjalo vacío para ver todos.
