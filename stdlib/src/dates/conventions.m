// How a few locales write dates.

typedef struct {
    /// A language, or a language and a country.
    const char *locale;
    /// Commas part the names. The nearby days are yesterday, today and tomorrow.
    const char *months, *shortMonths, *narrowMonths, *weekdays, *shortWeekdays, *narrowWeekdays, *halves, *nearbyDays;
    /// The patterns of the short, medium, long and full styles.
    const char *dates[4], *times[4];
    /// What stands between a short date and its time, and between any other date and its time.
    const char *shortJoint, *joint;
} _MOBJCDateConventions;

static const _MOBJCDateConventions knownDateConventions[] = {
    {
        .locale = "en",
        .months = "January,February,March,April,May,June,July,August,September,October,November,December",
        .shortMonths = "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec",
        .narrowMonths = "J,F,M,A,M,J,J,A,S,O,N,D",
        .weekdays = "Sunday,Monday,Tuesday,Wednesday,Thursday,Friday,Saturday",
        .shortWeekdays = "Sun,Mon,Tue,Wed,Thu,Fri,Sat",
        .narrowWeekdays = "S,M,T,W,T,F,S",
        .halves = "AM,PM",
        .nearbyDays = "Yesterday,Today,Tomorrow",
        .dates = {"M/d/yy", "MMM d, y", "MMMM d, y", "EEEE, MMMM d, y"},
        .times = {"h:mm a", "h:mm:ss a", "h:mm:ss a z", "h:mm:ss a zzzz"},
        .shortJoint = ", ",
        .joint = " 'at' ",
    },
    {
        .locale = "en_GB",
        .months = "January,February,March,April,May,June,July,August,September,October,November,December",
        .shortMonths = "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec",
        .narrowMonths = "J,F,M,A,M,J,J,A,S,O,N,D",
        .weekdays = "Sunday,Monday,Tuesday,Wednesday,Thursday,Friday,Saturday",
        .shortWeekdays = "Sun,Mon,Tue,Wed,Thu,Fri,Sat",
        .narrowWeekdays = "S,M,T,W,T,F,S",
        .halves = "am,pm",
        .nearbyDays = "Yesterday,Today,Tomorrow",
        .dates = {"dd/MM/y", "d MMM y", "d MMMM y", "EEEE d MMMM y"},
        .times = {"HH:mm", "HH:mm:ss", "HH:mm:ss z", "HH:mm:ss zzzz"},
        .shortJoint = ", ",
        .joint = " 'at' ",
    },
    {
        .locale = "de",
        .months = "Januar,Februar,März,April,Mai,Juni,Juli,August,September,Oktober,November,Dezember",
        .shortMonths = "Jan.,Feb.,März,Apr.,Mai,Juni,Juli,Aug.,Sept.,Okt.,Nov.,Dez.",
        .narrowMonths = "J,F,M,A,M,J,J,A,S,O,N,D",
        .weekdays = "Sonntag,Montag,Dienstag,Mittwoch,Donnerstag,Freitag,Samstag",
        .shortWeekdays = "So.,Mo.,Di.,Mi.,Do.,Fr.,Sa.",
        .narrowWeekdays = "S,M,D,M,D,F,S",
        .halves = "AM,PM",
        .nearbyDays = "Gestern,Heute,Morgen",
        .dates = {"dd.MM.yy", "dd.MM.y", "d. MMMM y", "EEEE, d. MMMM y"},
        .times = {"HH:mm", "HH:mm:ss", "HH:mm:ss z", "HH:mm:ss zzzz"},
        .shortJoint = ", ",
        .joint = " 'um' ",
    },
    {
        .locale = "es",
        .months = "enero,febrero,marzo,abril,mayo,junio,julio,agosto,septiembre,octubre,noviembre,diciembre",
        .shortMonths = "ene,feb,mar,abr,may,jun,jul,ago,sept,oct,nov,dic",
        .narrowMonths = "E,F,M,A,M,J,J,A,S,O,N,D",
        .weekdays = "domingo,lunes,martes,miércoles,jueves,viernes,sábado",
        .shortWeekdays = "dom,lun,mar,mié,jue,vie,sáb",
        .narrowWeekdays = "D,L,M,X,J,V,S",
        .halves = "a.\u00A0m.,p.\u00A0m.",
        .nearbyDays = "ayer,hoy,mañana",
        .dates = {"d/M/yy", "d MMM y", "d 'de' MMMM 'de' y", "EEEE, d 'de' MMMM 'de' y"},
        .times = {"H:mm", "H:mm:ss", "H:mm:ss z", "H:mm:ss (zzzz)"},
        .shortJoint = ", ",
        .joint = ", ",
    },
    {
        .locale = "fr",
        .months = "janvier,février,mars,avril,mai,juin,juillet,août,septembre,octobre,novembre,décembre",
        .shortMonths = "janv.,févr.,mars,avr.,mai,juin,juil.,août,sept.,oct.,nov.,déc.",
        .narrowMonths = "J,F,M,A,M,J,J,A,S,O,N,D",
        .weekdays = "dimanche,lundi,mardi,mercredi,jeudi,vendredi,samedi",
        .shortWeekdays = "dim.,lun.,mar.,mer.,jeu.,ven.,sam.",
        .narrowWeekdays = "D,L,M,M,J,V,S",
        .halves = "AM,PM",
        .nearbyDays = "hier,aujourd’hui,demain",
        .dates = {"dd/MM/y", "d MMM y", "d MMMM y", "EEEE d MMMM y"},
        .times = {"HH:mm", "HH:mm:ss", "HH:mm:ss z", "HH:mm:ss zzzz"},
        .shortJoint = " ",
        .joint = " 'à' ",
    },
    {
        .locale = "it",
        .months = "gennaio,febbraio,marzo,aprile,maggio,giugno,luglio,agosto,settembre,ottobre,novembre,dicembre",
        .shortMonths = "gen,feb,mar,apr,mag,giu,lug,ago,set,ott,nov,dic",
        .narrowMonths = "G,F,M,A,M,G,L,A,S,O,N,D",
        .weekdays = "domenica,lunedì,martedì,mercoledì,giovedì,venerdì,sabato",
        .shortWeekdays = "dom,lun,mar,mer,gio,ven,sab",
        .narrowWeekdays = "D,L,M,M,G,V,S",
        .halves = "AM,PM",
        .nearbyDays = "ieri,oggi,domani",
        .dates = {"dd/MM/yy", "d MMM y", "d MMMM y", "EEEE d MMMM y"},
        .times = {"HH:mm", "HH:mm:ss", "HH:mm:ss z", "HH:mm:ss zzzz"},
        .shortJoint = ", ",
        .joint = " 'alle ore' ",
    },
    {
        .locale = "ja",
        .months = "1月,2月,3月,4月,5月,6月,7月,8月,9月,10月,11月,12月",
        .shortMonths = "1月,2月,3月,4月,5月,6月,7月,8月,9月,10月,11月,12月",
        .narrowMonths = "1月,2月,3月,4月,5月,6月,7月,8月,9月,10月,11月,12月",
        .weekdays = "日曜日,月曜日,火曜日,水曜日,木曜日,金曜日,土曜日",
        .shortWeekdays = "日,月,火,水,木,金,土",
        .narrowWeekdays = "日,月,火,水,木,金,土",
        .halves = "午前,午後",
        .nearbyDays = "昨日,今日,明日",
        .dates = {"y/MM/dd", "y/MM/dd", "y年M月d日", "y年M月d日 EEEE"},
        .times = {"H:mm", "H:mm:ss", "H:mm:ss z", "H時mm分ss秒 zzzz"},
        .shortJoint = " ",
        .joint = " ",
    },
    {
        .locale = "ko",
        .months = "1월,2월,3월,4월,5월,6월,7월,8월,9월,10월,11월,12월",
        .shortMonths = "1월,2월,3월,4월,5월,6월,7월,8월,9월,10월,11월,12월",
        .narrowMonths = "1월,2월,3월,4월,5월,6월,7월,8월,9월,10월,11월,12월",
        .weekdays = "일요일,월요일,화요일,수요일,목요일,금요일,토요일",
        .shortWeekdays = "일,월,화,수,목,금,토",
        .narrowWeekdays = "일,월,화,수,목,금,토",
        .halves = "오전,오후",
        .nearbyDays = "어제,오늘,내일",
        .dates = {"y. M. d.", "y. M. d.", "y년 M월 d일", "y년 M월 d일 EEEE"},
        .times = {"a h:mm", "a h:mm:ss", "a h시 m분 s초 z", "a h시 m분 s초 zzzz"},
        .shortJoint = " ",
        .joint = " ",
    },
    {
        .locale = "pt",
        .months = "janeiro,fevereiro,março,abril,maio,junho,julho,agosto,setembro,outubro,novembro,dezembro",
        .shortMonths = "jan.,fev.,mar.,abr.,mai.,jun.,jul.,ago.,set.,out.,nov.,dez.",
        .narrowMonths = "J,F,M,A,M,J,J,A,S,O,N,D",
        .weekdays = "domingo,segunda-feira,terça-feira,quarta-feira,quinta-feira,sexta-feira,sábado",
        .shortWeekdays = "dom.,seg.,ter.,qua.,qui.,sex.,sáb.",
        .narrowWeekdays = "D,S,T,Q,Q,S,S",
        .halves = "AM,PM",
        .nearbyDays = "Ontem,Hoje,Amanhã",
        .dates = {"dd/MM/y", "d 'de' MMM 'de' y", "d 'de' MMMM 'de' y", "EEEE, d 'de' MMMM 'de' y"},
        .times = {"HH:mm", "HH:mm:ss", "HH:mm:ss z", "HH:mm:ss zzzz"},
        .shortJoint = ", ",
        .joint = " 'às' ",
    },
    {
        .locale = "zh",
        .months = "一月,二月,三月,四月,五月,六月,七月,八月,九月,十月,十一月,十二月",
        .shortMonths = "1月,2月,3月,4月,5月,6月,7月,8月,9月,10月,11月,12月",
        .narrowMonths = "1,2,3,4,5,6,7,8,9,10,11,12",
        .weekdays = "星期日,星期一,星期二,星期三,星期四,星期五,星期六",
        .shortWeekdays = "周日,周一,周二,周三,周四,周五,周六",
        .narrowWeekdays = "日,一,二,三,四,五,六",
        .halves = "上午,下午",
        .nearbyDays = "昨天,今天,明天",
        .dates = {"y/M/d", "y年M月d日", "y年M月d日", "y年M月d日 EEEE"},
        .times = {"HH:mm", "HH:mm:ss", "z HH:mm:ss", "zzzz HH:mm:ss"},
        .shortJoint = " ",
        .joint = " ",
    },
};

/// The row for the locale's language and country, or else for its language, or else the first.
static const _MOBJCDateConventions *dateConventionsOf(NSLocale *locale) {
    const _MOBJCDateConventions *found = &knownDateConventions[0];
    if (!locale) return found;
    NSString *language = locale.languageCode, *regional = [language stringByAppendingFormat:@"_%@", locale.countryCode];
    for (size_t row = 0; row < sizeof knownDateConventions / sizeof *knownDateConventions; row++) {
        NSString *name = @(knownDateConventions[row].locale);
        if ([name isEqual:regional]) return &knownDateConventions[row];
        if ([name isEqual:language]) found = &knownDateConventions[row];
    }
    return found;
}
