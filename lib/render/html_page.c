/* What every page has: its style, its head and its foot. */
#include "render/render.h"

static const char STYLE[] =
    ":root{color-scheme:light dark;--ink:#1f2430;--faint:#5b6373;--paper:#fff;--line:#dde0e7;"
    "--accent:#a34b00;--band:#fdf1dc}\n"
    "@media screen and (prefers-color-scheme:dark){:root{--ink:#e4e7ee;--faint:#a3abbb;"
    "--paper:#15181e;--line:#333a47;--accent:#ffbd66;--band:#33291a}}\n"
    "body{font:16px/1.45 system-ui,-apple-system,'Segoe UI',Roboto,'Helvetica Neue',Arial,"
    "sans-serif;color:var(--ink);background:var(--paper);max-width:76rem;margin:2rem auto;"
    "padding:0 1.25rem;overflow-wrap:break-word}\n"
    "h1{font-size:1.9rem;line-height:1.2;margin:0 0 .75rem}\n"
    "h2{font-size:1.3rem;margin:2.25rem 0 .5rem;padding-top:.75rem;"
    "border-top:1px solid var(--line)}\n"
    "h3{font-size:1.05rem;margin:1.25rem 0 .25rem}\n"
    "dl{display:grid;grid-template-columns:max-content minmax(0,1fr);gap:.15rem 1rem;margin:0}\n"
    "dt{font-weight:600}dd{margin:0}dd,p,small,footer{color:var(--faint)}\n"
    "ul{margin:0;padding-left:1.25rem}li{margin:.4rem 0}li::marker{color:var(--accent)}\n"
    "li.weighty{font-weight:600}small{display:block;font-size:.85rem;font-weight:400}\n"
    "figure{margin:.75rem 0;overflow-x:auto}\n"
    "figure svg{display:block;max-width:100%;min-width:40rem;height:auto}\n"
    "table{border-collapse:collapse;width:100%;font-size:.9rem;"
    "font-variant-numeric:tabular-nums}\n"
    "th,td{text-align:left;vertical-align:top;padding:.35rem .6rem;"
    "border-bottom:1px solid var(--line)}\n"
    "tbody th{font-weight:400}td.differs{background:var(--band)}td.differs b{color:var(--accent)}\n"
    "td.same b{font-weight:400}.sums td.differs b::after{content:' *'}\n"
    ".srk .whisker{fill:none;stroke:var(--ink)}footer{margin-top:2rem;font-size:.85rem}\n"
    "p.lead{color:var(--ink);font-size:1.1rem}td.late{color:var(--accent)}\n"
    ".figures td,.figures thead th+th{text-align:right;white-space:nowrap}\n"
    ".figures .part th{padding-left:1.6rem;color:var(--faint)}\n"
    ".cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(20rem,100%),1fr));"
    "gap:1rem;align-items:start}\n"
    ".cards section{border:1px solid var(--faint);border-radius:.4rem;padding:.5rem .75rem;"
    "break-inside:avoid}\n"
    ".cards h2{border:0;margin:0;padding:0}.cards th,.cards td{padding:.1rem .3rem}\n"
    ".cards .section th{font-weight:600;color:var(--accent);padding-top:.5rem}\n"
    ".srk .line{fill:none;stroke:currentColor;stroke-width:2}.srk .dot{fill:currentColor}\n"
    ".s0{color:#2f6fd0}.s1{color:#c26200}.s2{color:#23894b}.s3{color:#a247b5}.s4{color:#c23a4d}\n"
    ".s5{color:#7b8394}\n"
    "@media print{body{margin:0;max-width:none;font-size:10pt;print-color-adjust:exact}\n"
    "h2,h3{break-after:avoid}li,tr,svg{break-inside:avoid}figure{overflow:visible}\n"
    "figure svg{min-width:0}table,small{font-size:8pt}}\n";

void srk__begin_page(const srk_markup_writer *page, const char *title) {
    srk__markup(page,
                "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'/>\n"
                "<meta name='viewport' content='width=device-width,initial-scale=1'/>\n"
                "<meta http-equiv='Content-Security-Policy' "
                "content=\"default-src 'none'; style-src 'unsafe-inline'\"/>\n"
                "<title>%s</title>\n<style>\n",
                title);
    srk__markup_constant(page, STYLE);
    srk__write_picture_style(page);
    srk__markup(page, "</style>\n</head>\n<body>\n<h1>%s</h1>\n", title);
}

void srk__end_page(const srk_markup_writer *page) {
    srk__markup(page, "<footer>Made with strikerank %s.</footer>\n</body>\n</html>\n",
                srk_version());
}
