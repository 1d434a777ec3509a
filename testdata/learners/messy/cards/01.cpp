#include<cstdio>
#include<cstring>
#include<vector>
#include<algorithm>
using namespace std;
const int UP=0,FLOOR=1,DOWN=2,INF=100000;
int n,deck[30];
int getScore(int a,int b,int c){
    int s=abs(a)+abs(b)+abs(c);
    int red=(a>0)+(b>0)+(c>0);
    return red>=2?s:-s;
}
struct State{
    int card[8],type[8],hold[2],pos,score;
    State child() const{State s=*this;s.pos++;return s;}
    void expand(int player,vector<State>& ret) const{
        int cur=deck[pos];
        if(!hold[player]){
            State s=child();s.hold[player]=cur;ret.push_back(s);
        }
        for(int i=0;i<7;i++) if(type[i]==DOWN&&type[i+1]==UP){
            State s=child();
            s.score+=getScore(card[i],card[i+1],cur);
            s.type[i]=s.type[i+1]=FLOOR;s.card[i]=s.card[i+1]=cur;
            ret.push_back(s);
            if(hold[player]){
                s.score=score+getScore(card[i],card[i+1],hold[player]);
                s.card[i]=s.card[i+1]=hold[player];s.hold[player]=cur;
                ret.push_back(s);
            }
        }
        if(hold[player]) for(int i=0;i<7;i++) if(type[i]==FLOOR&&type[i+1]==FLOOR&&card[i]==card[i+1]){
            State s=child();
            s.score+=getScore(card[i],hold[player],cur);
            s.type[i]=UP;s.type[i+1]=DOWN;
            s.card[i]=cur;s.card[i+1]=hold[player];s.hold[player]=0;
            ret.push_back(s);
            swap(s.card[i],s.card[i]);
            ret.push_back(s);
        }
    }
};
int alphabeta(const State& s,int player,int alpha,int beta){
    if(s.pos==2*n) return s.score+s.hold[0]+s.hold[1];
    vector<State> ch;
    s.expand(player,ch);
    for(int i=0;i<ch.size();i++){
        int v=alphabeta(ch[i],player^1,alpha,beta);
        if(!player) alpha=max(alpha,v);else beta=min(beta,v);
        if(beta<=alpha) break;
    }
    return !player?alpha:beta;
}
int main(){
    char name[20],c;
    int kase=0;
    while(scanf("%s",name)==1&&name[0]!='E'){
        scanf("%d",&n);
        for(int i=0;i<2*n;i++){
            scanf("%d%c",&deck[i],&c);
            if(c=='B') deck[i]=-deck[i];
        }
        State s;
        memset(&s,0,sizeof(s));
        for(int i=0;i<8;i++){s.card[i]=deck[i];s.type[i]=i%2?DOWN:UP;}
        s.pos=8;
        int ans=alphabeta(s,0,-INF,INF);
        if(name[0]=='B') ans=-ans;
        printf("Case %d: ",++kase);
        if(ans==0) printf("Axel and Birgit tie\n");
        else if(ans>0) printf("%s wins %d\n",name,ans);
        else printf("%s loses %d\n",name,ans);
    }
    return 0;
}
